// All that surrounds a cycle: whether it may spend, that it is the only one, and that its ending is written down.
import { SurefootError } from "@surefoot/common";
import type { Books } from "@surefoot/tasks";
import { type Config, loadConfig, resolveBase } from "@surefoot/workspace";
import { checkMeterable } from "../employ.js";
import { checkReviewer } from "../review.js";
import { refuseInside } from "../site.js";
import { stoppable } from "../stoppable.js";
import { recoverRuns } from "../upkeep.js";
import { workerOf } from "../workers.js";
import { sentinelStatus, type Tally } from "./record.js";
import { type Cycle, type CycleOptions, Round } from "./round.js";

/** Throws `SENTINEL_RUNNING`, or `NO_BUDGET` if it is to spend with no limit for the day. */
export async function runCycle(books: Books, given: CycleOptions): Promise<Cycle> {
  const { workspace, journal } = books;
  refuseInside(books, given.host);
  const { config } = await loadConfig(workspace);
  const isNamed = given.worker?.agent || given.worker?.argv || given.worker?.endpoint;
  const options = { ...given, worker: isNamed ? given.worker : { ...given.worker, agent: config.sentinel.agent } };
  if (options.mode === "preview") return new Round(books, config, await resolveBase(workspace, "HEAD"), options).run();
  if (options.mode === "spend") await checkSpending(books, config, options);
  // A lease is a file lock, which dies with its holder. No process id is kept, so none can be recycled.
  const lease = journal.lease("sentinel");
  if (!lease)
    throw new SurefootError("SENTINEL_RUNNING", "Another cycle is running.", {
      hint: "Follow it with `surefoot sentinel tail`, or end it with `surefoot sentinel stop`.",
    });
  try {
    await recoverRuns(books, options.host);
    const cycle = await journal.perform({ kind: "sentinel.cycle", data: { mode: options.mode } }, async (intent) => {
      const ended = await stoppable(
        journal,
        { kind: "sentinel.stop", after: intent.seq },
        options.signal,
        async (signal) => new Round(books, config, await resolveBase(workspace, "HEAD"), { ...options, signal }).run(),
      );
      const { isDry, stoppedBy, problems, commit } = ended;
      await journal.settle<Tally>(intent, { isDry, stoppedBy, problems, commit });
      return ended;
    });
    return { ...cycle, done: (await sentinelStatus(books)).done };
  } finally {
    lease.release();
  }
}

async function checkSpending(
  { workspace }: Books,
  config: Config,
  { worker = {}, reviewer, host }: CycleOptions,
): Promise<void> {
  if (Object.values(config.run.day).every((limit) => limit === undefined))
    throw new SurefootError("NO_BUDGET", "--spend needs a limit for the day.", {
      hint: "Put one in .surefoot/config.yaml, as in `run: { day: { dollars: 5 } }`.",
    });
  checkReviewer(config.run.review, reviewer);
  await checkMeterable(await workerOf(worker, config, workspace.root, host.env.SUREFOOT_MODEL_KEY), config, [
    config.run.day,
    config.run.task,
  ]);
}
