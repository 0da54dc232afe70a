import { SurefootError } from "@surefoot/common";
import { digest } from "@surefoot/contract/internal";
import type { Campaign } from "./campaign.js";
import { whyInadmissible } from "./evaluate.js";
import { type CampaignTask, tasksOf } from "./tasks.js";

/** A wrong test command fails everywhere, and should not be tried on a whole history. */
const MAX_FIRST_REFUSALS = 15;

export interface Admission {
  readonly admitted: readonly CampaignTask[];
  readonly refused: readonly { readonly id: string; readonly reason: string }[];
}

/** Tries each task's hidden tests before and after its real fix, once for any one evaluator. Throws `NO_TASKS`. */
export async function admit({ suite, folder, data, journal, signal, onProgress }: Campaign): Promise<Admission> {
  const { evaluator, tasks: wanted } = suite;
  const [admitted, refused]: [CampaignTask[], Admission["refused"][number][]] = [[], []];
  for await (const task of tasksOf(suite, folder)) {
    signal?.throwIfAborted();
    const subject = digest([task.commit, task.fix, task.tests, evaluator]);
    const [known] = await journal.entries<string | null>({ kind: "admission", subject, last: 1 });
    // Tests that failed may have lacked something on this machine, so they get another try.
    const isSettled = known && !known.data?.includes("fail after");
    const reason = isSettled ? known.data : await whyInadmissible(task, evaluator, data, signal);
    if (!known || known.data !== reason) await journal.append({ kind: "admission", subject, data: reason });
    if (reason) refused.push({ id: task.id, reason });
    else admitted.push(task);
    onProgress?.("Admitting", admitted.length, wanted.history ?? admitted.length + refused.length);
    if (
      wanted.history &&
      (admitted.length === wanted.history || (admitted.length === 0 && refused.length === MAX_FIRST_REFUSALS))
    )
      break;
  }
  if (admitted.length > 0) return { admitted, refused };
  const [first] = refused;
  throw new SurefootError(
    "NO_TASKS",
    `No task can be admitted. ${first ? `${first.id}: ${first.reason}` : "No commit changes both a few source files and a test."}`,
    {
      hint: first
        ? "Check evaluator.test and evaluator.install in the suite."
        : "A shallow clone needs `git fetch --unshallow`. Otherwise name the tasks in a file.",
    },
  );
}
