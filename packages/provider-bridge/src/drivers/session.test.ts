import { readFileSync } from "node:fs";
import { tempFolder } from "@surefoot/testing";
import { expect, test } from "vitest";
import { parseRecording } from "../recording/frames.js";
import { replay } from "../recording/replay.js";
import { spawnPlainly } from "./channel.js";
import { command } from "./command.js";
import { native } from "./native.js";
import { startSession } from "./session.js";

async function start(driver, script) {
  const { root } = tempFolder();
  const [argv, record] = [[process.execPath, "-e", script], `${root}/r.ndjson`];
  const job = { id: "1", prompt: "Go", cwd: root, scratch: root, access: "write", argv };
  const session = await startSession(driver, job, { record, spawn: (_, options) => spawnPlainly(argv, options) });
  return { session, replayed: async () => (await replay(parseRecording(readFileSync(record, "utf8")))).events };
}

test("a line is whole however it arrives, a steer reaches the agent, and a replay gives the same events", async () => {
  const { session, replayed } = await start(
    native,
    `readline.createInterface(process.stdin).on("line", async (line) => {
      const { prompt, steer } = JSON.parse(line);
      const events = [{ kind: "text", text: (prompt ?? steer) + "\\u2028é" }, ...(steer ? [{ kind: "ended", ending: "finished" }] : [])];
      for (const byte of Buffer.from(events.map((event) => JSON.stringify({ event }) + "\\r\\n").join("")))
        await new Promise((done) => process.stdout.write(Buffer.of(byte), () => setTimeout(done)));
    })`,
  );
  const events = [];
  for await (const event of session.events) if (events.push(event) === 1) expect(session.steer("Left")).toBe(true);
  expect(events.map(({ text, ending }) => text ?? ending)).toEqual(["Go\u2028é", "Left\u2028é", "finished"]);
  expect(await replayed()).toEqual(events);
  expect(session.steer("Too late")).toBe(false);
});

test("an agent that ignores an interrupt is killed", async () => {
  const { session } = await start(native, "setInterval(() => {}, 1000)");
  session.cancel();
  expect(await session.events.toArray()).toEqual([{ kind: "ended", ending: "cancelled", message: "" }]);
});

test.for([
  ["Please run /login", "logged-out"],
  ["HTTP 429", "rate-limited"],
  ["fetch failed", "unavailable"],
  ["Segmentation fault", "crashed"],
])("an agent that fails with %s is %s", async ([message, ending]) => {
  const { session } = await start(command, `console.error("${message}"); process.exit(1)`);
  expect((await session.events.toArray()).at(-1)).toEqual({ kind: "ended", ending, message });
});
