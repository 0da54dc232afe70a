import { appendFileSync, truncateSync } from "node:fs";
import { tempFolder, transcript } from "@surefoot/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SCRIBES } from "./all.js";
import { readTranscript } from "./read.js";

const TEXT = transcript("s", "/café", ["ls", { input: "cat é", output: "é\u2028é" }, "make"]);

function read(path, options = {}, agent = "claude-code") {
  const items = [];
  const onItem = (item, at, thread) => items.push({ ...item, at, ...thread });
  return {
    ...readTranscript(
      SCRIBES.find(({ id }) => id === agent),
      path,
      { ...options, onItem },
    ),
    items,
  };
}
const fileOf = (text) => tempFolder({ "s.jsonl": text }).path("s.jsonl");

test("a file that is read as it grows gives what it gives when read whole, wherever it was cut", () => {
  const [bytes, whole, folder] = [Buffer.from(TEXT), read(fileOf(TEXT)), tempFolder()];
  fc.assert(
    fc.property(fc.nat(bytes.length), (cut) => {
      const path = folder.write({ "s.jsonl": bytes.subarray(0, cut) }).path("s.jsonl");
      const first = read(path);
      appendFileSync(path, bytes.subarray(cut));
      const second = read(path, { from: JSON.parse(JSON.stringify(first.cursor)) });
      expect([second.resumed, second.lines]).toEqual([true, whole.lines]);
      expect(new Set([...first.items, ...second.items].map((item) => JSON.stringify(item))).size).toBe(
        whole.items.length,
      );
    }),
  );
});

test("a file that was rewritten is read from its start", () => {
  const { cursor } = read(fileOf(TEXT));
  expect(read(fileOf(transcript("t", "/", Array(4).fill("pwd"))), { from: cursor })).toMatchObject({
    resumed: false,
    items: { length: 12 },
  });
});

test.for([false, true])(
  "CRLF, a BOM and blank lines change nothing, and bad lines are counted (callsOnly: %s)",
  (callsOnly) => {
    const clean = read(fileOf(TEXT), { callsOnly });
    const messy = read(
      fileOf(`\ufeff${TEXT.replaceAll("\n", "\r\n\r\n")}{"type":"novel"}\n[1]\n${TEXT.slice(0, 80)}`),
      { callsOnly },
    );
    expect(messy.items).toEqual(clean.items);
    expect(messy.lines).toEqual({ ...clean.lines, other: clean.lines.other + 1, damaged: 2 });
  },
);

test("a line of 100 MB is passed over, and the lines around it are read", () => {
  const path = fileOf(`${TEXT}{"type":"user","x":"`);
  truncateSync(path, 1e8);
  appendFileSync(path, `"}\n${TEXT}`);
  expect(read(path)).toMatchObject({ lines: { read: 12, tooLong: 1, damaged: 0 } });
});

test.for(SCRIBES)("$id takes any JSON without throwing", (scribe) => {
  const key = fc.constantFrom(
    ..."type message payload data usage tokens content item changes toolCalls id role part attachment".split(" "),
  );
  const word = fc.constantFrom(
    ..."assistant user gemini session_meta token_count function_call session.usage_record compaction".split(" "),
  );
  const { line } = fc.letrec((tie) => ({
    line: fc.dictionary(key, tie("value"), { maxKeys: 6 }),
    value: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.jsonValue({ maxDepth: 1 }),
      tie("line"),
      fc.array(tie("line"), { maxLength: 2 }),
    ),
  }));
  fc.assert(
    fc.property(line, (one) => Array.isArray(scribe.read(one, {}, false))),
    { numRuns: 300 },
  );
});

test("Codex's older files have only running counts, which come twice", () => {
  const count = (total) => ({
    type: "event_msg",
    payload: {
      type: "token_count",
      info: {
        total_token_usage: { output_tokens: total },
        last_token_usage: { input_tokens: 30, cached_input_tokens: 20, output_tokens: 5 },
      },
    },
  });
  const lines = [
    { type: "session_meta", payload: { id: "c", cwd: "/a" } },
    { type: "turn_context", payload: { model: "gpt-5" } },
    count(5),
    count(5),
    count(10),
  ];
  const { items } = read(fileOf(lines.map((line) => JSON.stringify(line)).join("\n")), {}, "codex");
  expect(new Set(items.map(({ id }) => id)).size).toBe(2);
  const record = {
    type: "token_usage_record",
    payload: { response_id: "r", usage: count(5).payload.info.last_token_usage },
  };
  const mixed = read(fileOf([count(5), record].map((line) => JSON.stringify(line)).join("\n")), {}, "codex").items;
  expect(mixed[0].id).toBe(mixed[1].id);
  expect(items[0]).toMatchObject({ model: "gpt-5", cwd: "/a", tokens: { input: 10, cacheRead: 20, output: 5 } });
});
