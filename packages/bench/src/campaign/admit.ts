import { SurefootError } from "@surefoot/common";
import { digest } from "@surefoot/contract/internal";
import type { Campaign } from "./campaign.js";
import { whyInadmissible } from "./evaluate.js";
import { type Problem, problemsOf } from "./problems.js";

/** A wrong test command fails everywhere, and should not be tried on a whole history. */
const MAX_FIRST_REFUSALS = 15;

export interface Admission {
  readonly admitted: readonly Problem[];
  readonly refused: readonly { readonly id: string; readonly reason: string }[];
}

/** Tries each task's hidden tests before and after its real fix, once for any one evaluator. Throws `NO_TASKS`. */
export async function admit({ suite, folder, data, journal, signal, onProgress }: Campaign): Promise<Admission> {
  const { evaluator, tasks } = suite;
  const [admitted, refused]: [Problem[], Admission["refused"][number][]] = [[], []];
  for await (const problem of problemsOf(suite, folder)) {
    signal?.throwIfAborted();
    const subject = digest([problem.commit, problem.fix, problem.tests, evaluator]);
    const [known] = await journal.entries<string | null>({ kind: "admission", subject, last: 1 });
    // Tests that failed may have lacked something on this machine, so they get another try.
    const isSettled = known && !known.data?.includes("fail after");
    const reason = isSettled ? known.data : await whyInadmissible(problem, evaluator, data, signal);
    if (!known || known.data !== reason) await journal.append({ kind: "admission", subject, data: reason });
    if (reason) refused.push({ id: problem.id, reason });
    else admitted.push(problem);
    onProgress?.("Admitting", admitted.length, tasks.history ?? admitted.length + refused.length);
    if (
      tasks.history &&
      (admitted.length === tasks.history || (admitted.length === 0 && refused.length === MAX_FIRST_REFUSALS))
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
