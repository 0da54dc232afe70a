import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecording, parseRecording } from "./frames.js";
import { redactRecording } from "./redact.js";

const header = {
  ...{ recording: 1, driver: "command", home: "/srv/Zoë Ng" },
  job: { id: "1", prompt: "Go", cwd: "/srv/Zoë Ng/shop", scratch: "/tmp/s", access: "write" },
};
/** Each with the part of it that must not survive. */
const PLANTED = [
  [`ghp_${"aB3dE6".repeat(6)}`, "aB3dE6"],
  [`sk-ant-api03-${"Zy9xW8".repeat(12)}`, "Zy9xW8"],
  ["postgres://shop:hunter2hunter2@db/shop", "hunter2"],
  [
    `-----BEGIN ${"PRIVATE"} KEY-----\n${`${"MIIEvQIBADANBgkq".repeat(4)}\n`.repeat(12)}-----END PRIVATE KEY-----`,
    "MIIEvQ",
  ],
  ["correct horse", "horse"],
  ["/srv/Zoë Ng/shop/a.js", "Zoë"],
  ["/home/margit/.config", "margit"],
  ["C:\\Users\\margit\\shop", "margit"],
];
const STREAMS = [
  (text) => ({ from: "stderr", text }),
  (text) => ({ from: "agent", json: { type: "stream_event", event: { index: 0, delta: { text } } } }),
  (delta) => ({ from: "driver", json: { method: "item/delta", params: { delta } } }),
];

test("no planted secret or home path survives, wherever the stream is cut", () => {
  const cuts = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
  fc.assert(
    fc.property(fc.constantFrom(...PLANTED), fc.constantFrom(...STREAMS), cuts, ([planted, core], frameOf, sizes) => {
      const frames = [];
      for (let rest = `Before ${planted} after.`, at = 0; rest; rest = rest.slice(sizes[at++ % sizes.length]))
        frames.push(frameOf(rest.slice(0, sizes[at % sizes.length])), { from: "agent", json: { type: "ping" } });
      const redacted = redactRecording({ header, frames }, { secrets: ["correct horse"] });
      const pieces = redacted.frames.map(
        ({ text, json }) => text ?? json.event?.delta.text ?? json.params?.delta ?? "",
      );
      expect(pieces.join("")).toMatch(/^Before .* after\.$/s);
      expect(pieces.join("") + formatRecording(redacted)).not.toContain(core);
    }),
    { numRuns: 200 },
  );
});

test("the header, keys and named values are redacted too, and the rest stays", () => {
  const json = { api_key: "q8Zr2LmN4xTb7VcK", "/home/margit/a.js": 3, said: "Nothing here." };
  const redacted = redactRecording({ header, frames: [{ from: "agent", json }] });
  expect(redacted.header).toEqual({ recording: 1, driver: "command", job: { ...header.job, cwd: "~/shop" } });
  expect(redacted.frames[0].json).toEqual({ api_key: "[redacted]", "~/a.js": 3, said: "Nothing here." });
});

test("a recording reads the same with CRLF, blank lines and a cut last line, and a damaged one names its line", () => {
  const recording = { header, frames: [{ from: "stderr", text: "a\n" }] };
  const text = formatRecording(recording);
  expect(parseRecording(`${text.replaceAll("\n", "\r\n\r\n")}{"from":"ag`)).toEqual(recording);
  expect(() => parseRecording(`${text}oops\n`)).toThrow("line 3");
  expect(() => parseRecording(text.replace('"recording":1', '"recording":2'))).toThrow("has format 2");
});

test("a value with spaces goes if its key says that it is a secret", () => {
  const frames = [{ from: "agent", json: { password: "staple of the battery", note: "staple" } }];
  expect(redactRecording({ header, frames }).frames[0].json).toEqual({ password: "[redacted]", note: "staple" });
});
