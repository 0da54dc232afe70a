// The real CLIs' recordings. CONTRIBUTING.md says how to make them again.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRecording } from "./frames.js";
import { replay } from "./replay.js";

const FOLDER = new URL("../../test/recordings/", import.meta.url);

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith(".ndjson")))("%s", (name) => {
  const { header, frames } = parseRecording(readFileSync(new URL(name, FOLDER), "utf8"));
  const eventsOf = async (frames) => (await replay({ header, frames })).events;

  test("gives the driver's own words back, and the events that are kept beside it", async () => {
    const { sent, events } = await replay({ header, frames });
    expect(events.at(-1).ending).toBe(name.includes("401") ? "logged-out" : "finished");
    // Codex is sent hashes of paths, which redaction has changed.
    const plain = (all) => JSON.stringify(all).replace(/sha256:\w+/g, "");
    expect(plain(sent)).toBe(
      plain(frames.flatMap(({ from, json, text }) => (from === "driver" && (json ?? text)) || [])),
    );
    const lines = events.map((event) => `${JSON.stringify(event)}\n`).join("");
    await expect(lines).toMatchFileSnapshot(new URL(name.replace(".ndjson", ".events"), FOLDER).pathname);
  });

  if (name.includes("401")) return;

  test("is not moved by events that it does not know", async () => {
    const strange = { from: "agent", json: { jsonrpc: "2.0", type: "novel", method: "novel", params: {} } };
    const noisy = frames.flatMap((frame, at) => (at > 2 && frame.from === "agent" ? [strange, frame] : frame));
    expect(await eventsOf(noisy)).toEqual(await eventsOf(frames));
  });

  test("is cut off if its stream ends in the middle of a line", async () => {
    const half = frames.slice(0, frames.length >> 1);
    const events = await eventsOf([...half, { from: "agent", text: '{"type":"res' }, { from: "process", status: 0 }]);
    expect(events.at(-1).ending).toBe("cut-off");
  });

  test("ends once, whatever stands in the place of a field", async () => {
    const text = JSON.stringify(frames);
    const keys = [...new Set(text.match(/(?<=[{,]")\w+(?=":)/g))].filter((key) => !/^(from|json)$/.test(key));
    const broken = fc.asyncProperty(
      fc.constantFrom(...keys),
      fc.constantFrom(null, 7, "x", [], {}),
      async (key, junk) => {
        const spoil = (json) => JSON.parse(JSON.stringify(json), (name, value) => (name === key ? junk : value));
        const events = await eventsOf(frames.map((one) => (one.json ? { ...one, json: spoil(one.json) } : one)));
        expect(events.findIndex(({ kind }) => kind === "ended")).toBe(events.length - 1);
      },
    );
    await fc.assert(broken, { numRuns: 40 });
  });
});
