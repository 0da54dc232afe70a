// The sieve as the last command of a pipeline, for an agent that cannot replace a failure's output afterwards.
import type { Readable, Writable } from "node:stream";
import { Conversation } from "../state/conversation.js";
import { shorten } from "./shorten.js";

/** This much is passed on as it comes, so that a program that says it is ready is heard at once. */
const LIVE = 1500;
/** After this long a silence, what is held is let out: the program may be waiting for something. */
const IDLE_MS = 15_000;
const MAX_HELD = 16 * 2 ** 20;

export async function filterOutput(input: Readable, output: Writable, spool: string): Promise<void> {
  let [passed, held] = ["", ""];
  const flush = (): void => {
    let short = held;
    try {
      short = shorten(held, { beside: spool, earlier: passed });
    } catch {
      // Inside the agent's own sandbox nothing can be saved, so nothing is cut.
    }
    if (short.length < held.length)
      new Conversation(spool, "", () => {}).add({
        kind: "sieve",
        what: "a check",
        before: held.length,
        after: short.length,
        enforced: true,
      });
    output.write(short);
    held = "";
  };
  const idle = setTimeout(flush, IDLE_MS);
  // A timeout ends the whole pipeline, and what was held says how far the command got.
  process.once("SIGTERM", flush);
  for await (const text of input.setEncoding("utf8")) {
    held += text;
    const room = passed.length < LIVE ? held.lastIndexOf("\n", LIVE - passed.length) + 1 : 0;
    output.write(held.slice(0, room));
    [passed, held] = [passed + held.slice(0, room), held.slice(room)];
    if (held.length > MAX_HELD) flush();
    idle.refresh();
  }
  clearTimeout(idle);
  flush();
}
