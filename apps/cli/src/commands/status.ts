import { setTimeout as sleep } from "node:timers/promises";
import { Board, checkoutOf, glanceAt } from "@surefoot/runner/board";
import type { Books } from "@surefoot/tasks";
import { usingBooks } from "../books.js";
import type { Reply, Run } from "../command.js";
import { interruptible } from "../interrupt.js";
import { describeStatus } from "../render/status.js";

const WATCH_MS = 1500;

async function look(books: Books) {
  const board = new Board(books);
  await board.catchUp();
  const { active, waiting, gates, counts, day, problem } = await glanceAt(board);
  return { ...(await checkoutOf(books)), tasks: [...active, ...waiting], gates, counts, day, problem };
}

export type Status = Awaited<ReturnType<typeof look>>;

export const status: Run<{ watch?: boolean }> = async (context, _args, { watch }) => {
  const now = async (): Promise<Reply> => {
    const json = await usingBooks(context, look);
    return { json, text: describeStatus(json) };
  };
  if (!watch) return now();
  const redraws = process.stdout.isTTY && !context.globals.json && process.env.TERM !== "dumb";
  return interruptible(async (signal) => {
    for (let last = ""; process.stdout.writable; await sleep(WATCH_MS, undefined, { signal })) {
      const reply = await now();
      if (JSON.stringify(reply.json) === last) continue;
      if (!context.globals.json) process.stdout.write(redraws ? "\x1b[H\x1b[2J" : last && "\n");
      context.print(reply, { oneLine: true });
      last = JSON.stringify(reply.json);
    }
    return null;
  });
};
