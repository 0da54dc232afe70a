import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import { Board, chainKeeper, checkoutOf, glanceAt } from "@surefoot/runner/board";
import { attestLocal, type Books, withBooks } from "@surefoot/tasks";
import type { Reply, Run } from "../command.js";
import { interruptible } from "../interrupt.js";
import { describeStatus } from "../render/status.js";
import { noteNoData, openRepository } from "../repository.js";
import { inline } from "../terminal.js";

const WATCH_MS = 1500;

async function look(books: Books, kept: ReturnType<typeof chainKeeper>) {
  const board = new Board(books);
  await board.catchUp();
  const { active, waiting, ready, gates, counts, day, problem } = await glanceAt(board);
  const [checkout, chain] = await Promise.all([checkoutOf(books), kept(books.workspace, () => attestLocal(books))]);
  const tree = chain.ok ? checkout.tree : { ...checkout.tree, proved: false };
  return {
    ...checkout,
    tree,
    chain,
    tasks: [...active, ...waiting, ...ready.slice(0, 3)],
    gates,
    counts,
    day,
    problem,
  };
}

export type Status = Awaited<ReturnType<typeof look>>;

export const status: Run<{ watch?: boolean }> = async (context, _args, { watch }) => {
  const [workspace, kept] = [await openRepository(context), chainKeeper()];
  if (context.data) noteNoData(context, workspace);
  const now = async (): Promise<Reply> => {
    const json = await withBooks(workspace, (books) => look(books, kept));
    return { json, text: describeStatus(json) };
  };
  if (!watch) return now();
  const redraws = process.stdout.isTTY && !context.globals.json && process.env.TERM !== "dumb";
  return interruptible(async (signal) => {
    for (let last = ""; process.stdout.writable; await sleep(WATCH_MS, undefined, { signal })) {
      const reply = await now().catch(forNow);
      if (JSON.stringify(reply.json) === last) continue;
      if (!context.globals.json) process.stdout.write(redraws ? "\x1b[H\x1b[2J" : last && "\n");
      context.print(reply, { oneLine: true });
      last = JSON.stringify(reply.json);
    }
    return null;
  });
};

/** A watch outlasts trouble that may pass, such as a restore. */
function forNow(error: unknown): Reply {
  if (!(error instanceof SurefootError)) throw error;
  const { code, message, hint } = error;
  return { json: { error: { code, message, hint } }, text: inline(`${message} ${hint}`) };
}
