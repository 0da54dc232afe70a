import { randomUUID } from "node:crypto";
import { basename, resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { Job, Queue, Reply, Source } from "../queue/queue.js";
import { admit } from "./admit.js";
import { type Campaign, exclusively } from "./campaign.js";
import { placedWorker, thaw } from "./freeze.js";
import type { Outcome, RunJob } from "./perform.js";
import { type PlannedRun, planRuns, type TaskSet } from "./plan.js";
import { invalidArms, isFinal, record, resultsOf } from "./results.js";
import type { CampaignTask } from "./tasks.js";

const MAX_TRIES = 3;
/** So many errors in a row are no accident: the agent may be logged out. */
const MAX_ERRORS_IN_A_ROW = 6;

const outcomeOf = (reply: Reply<Outcome>): Outcome =>
  "error" in reply ? { status: "error", reason: reply.error } : reply.value;

/** Runs what has no result, and what ended in an infrastructure error. Throws `CAMPAIGN_STALLED`, or as `thaw` does. */
export function runCampaign(campaign: Campaign, queue: Queue, set?: TaskSet): Promise<void> {
  return exclusively(campaign, async () => {
    const { frozen, tasks } = await thaw(campaign);
    const jobOf = jobMaker(campaign, tasks, false);
    await campaign.journal.perform({ kind: "run", data: { set, queue: queue.address } }, async () => {
      const tries = new Map<string, number>();
      let errorsInARow = 0;
      for (;;) {
        const results = await resultsOf(campaign, frozen);
        const [spoiled, wanted] = [invalidArms(results), results.filter((run) => !set || run.set === set)];
        const due = wanted.filter(
          (run) => !isFinal(run) && !spoiled.has(run.arm) && (tries.get(run.id) ?? 0) < MAX_TRIES,
        );
        if (due.length === 0) return;
        // Another try is another job, or a queue would give the last one's reply.
        const runs = new Map(due.map((run) => [`${run.id}#${run.errors + 1}`, run]));
        let done = wanted.length - due.length;
        const take = async ({ id }: Job, reply: Reply<Outcome>): Promise<void> => {
          const [run = "", outcome] = [runs.get(id)?.id, outcomeOf(reply)];
          await record(campaign, frozen, run, outcome);
          tries.set(run, (tries.get(run) ?? 0) + 1);
          campaign.onProgress?.("Runs", ++done, wanted.length);
          errorsInARow = outcome.status === "error" ? errorsInARow + 1 : 0;
          if (outcome.status === "invalid") throw SPOILED;
          if (outcome.status === "error" && errorsInARow >= MAX_ERRORS_IN_A_ROW)
            throw new SurefootError(
              "CAMPAIGN_STALLED",
              `${errorsInARow} runs in a row could not be made. The last: ${outcome.reason}`,
              {
                hint: "Mend that, and run it again. No finished run is lost.",
              },
            );
        };
        await queue
          .run(
            frozen.id,
            [...runs].map(([id, run]) => jobOf(id, run)),
            take,
          )
          .catch((error) => error === SPOILED || Promise.reject(error));
      }
    });
  });
}

/** Ends a pass early, so that nothing more is spent on an arm that is invalid. */
const SPOILED = Symbol("An arm is invalid.");

/** Builds and grades each task in each arm once, with no agent. Nothing is recorded. */
export async function rehearseCampaign(
  campaign: Campaign,
  queue: Queue,
  set?: TaskSet,
): Promise<(PlannedRun & { problem: string | null })[]> {
  const { admitted } = await admit(campaign);
  const runs = planRuns(
    { ...campaign.suite, repeats: 1 },
    admitted.map(({ id }) => id),
  ).filter((run) => !set || run.set === set);
  const [jobOf, faults] = [jobMaker(campaign, admitted, true), new Map<string, string | null>()];
  await queue.run<Outcome>(
    randomUUID(),
    runs.map((run) => jobOf(run.id, run)),
    async ({ id }, reply) => {
      const outcome = outcomeOf(reply);
      faults.set(
        id,
        "reason" in outcome
          ? outcome.reason
          : outcome.status === "solved"
            ? "Its hidden tests pass with no change."
            : null,
      );
      campaign.onProgress?.("Runs", faults.size, runs.length);
    },
  );
  return runs.map((run) => ({ ...run, problem: faults.get(run.id) ?? null }));
}

function jobMaker(
  campaign: Campaign,
  tasks: readonly CampaignTask[],
  isDry: boolean,
): (id: string, run: PlannedRun) => Job<RunJob> {
  const {
    evaluator,
    limits,
    arms,
    tasks: { file },
  } = campaign.suite;
  const folders = [...new Set(tasks.map(({ repository }) => repository))];
  const commitsIn = (folder: string): string[] =>
    tasks.flatMap(({ repository, commit }) => (repository === folder ? commit : []));
  const sources = new Map(
    folders.map((folder): [string, Source] => [folder, { folder, repo: basename(folder), commits: commitsIn(folder) }]),
  );
  const hidden = [...folders, campaign.data, ...(file ? [resolve(campaign.folder, file)] : [])];
  const shared = { evaluator, limits, worker: placedWorker(campaign), hidden, isDry };
  const byId = new Map(tasks.map((task) => [task.id, task]));
  return (id, run) => {
    const { repository = "", commit = "", statement = "", tests = "" } = byId.get(run.task) ?? {};
    const treatments = arms.find(({ name }) => name === run.arm)?.with ?? [];
    return {
      id,
      kind: "run",
      source: sources.get(repository) ?? null,
      data: { ...shared, commit, statement, tests, treatments },
    };
  };
}
