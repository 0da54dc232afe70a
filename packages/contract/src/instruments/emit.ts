import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { InstrumentSettings, TestEvent } from "./events.js";

export const settings: InstrumentSettings = JSON.parse(readFileSync(join(__dirname, "settings.json"), "utf8"));

/** The absolute paths of the test files to run, or `undefined` for all. */
export const onlyFiles = settings.only?.files.map((path) => join(settings.root, path));

/** The names of the tests to run in those, or `undefined` for all. */
export const onlyTitles = settings.only?.titles;

const run = `${process.pid} ${Math.random()}`;
// Held from the start, since tests patch `fs`.
const append = appendFileSync;

/** Written at once, so that a run that hangs or exits has said how far it got. */
export function emit(event: TestEvent): void {
  append(settings.events, `${JSON.stringify({ ...event, run })}\n`);
}

export function describeError(error: unknown): string {
  const { message, cause, code } = Object(error ?? "");
  const own = [message ?? error, code].filter((part) => typeof part === "string").join(" ");
  return `${own}${cause?.message && cause.message !== message ? `\n${cause.message}` : ""}`.slice(0, 4000);
}
