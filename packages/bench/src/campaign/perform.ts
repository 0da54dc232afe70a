// One run: a fresh workspace, an arm's work in it, and then the evaluator.
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { Verdict } from "@surefoot/contract";
import { git, openWorkspace, type Workspace } from "@surefoot/workspace";
import { checkOut, withHiddenScratch } from "./checkout.js";
import { type Exam, grade } from "./evaluate.js";
import type { Arm, Suite } from "./suite.js";

const MAX_KEPT_PATCH = 2 * 2 ** 20;

export interface RunJob extends Exam, Pick<Suite, "worker" | "limits"> {
  readonly statement: string;
  readonly treatments: Arm["with"];
  /** On the sender's machine, the paths that hold the answers. */
  readonly hidden: readonly string[];
  readonly isDry: boolean;
}

/** What the work came to. One that is not known is `null`. */
export interface Figures {
  /** Surefoot's, on the final tree. */
  readonly verdict: Verdict | null;
  /** What the arm told its user: for one with proof, that it was accepted, and else that the agent stopped. */
  readonly saidDone: boolean;
  readonly tokens: number | null;
  readonly dollars: number | null;
  readonly turns: number;
  readonly seconds: number;
  readonly model: string | null;
}

/** `invalid`: a treatment could not be had. */
export type Outcome =
  | ({ readonly status: "solved" | "failed"; readonly patch: string | null } & Figures)
  | { readonly status: "invalid" | "error"; readonly reason: string };

export interface Bench {
  /** The data folder of all repositories. */
  readonly data: string;
  /** Has the worker do the task in a throwaway workspace, with `data` as its data folder. */
  tryArm(
    workspace: Workspace,
    data: string,
    trial: RunJob & { readonly signal?: AbortSignal },
  ): Promise<
    ({ readonly status: "ended"; readonly patch: Uint8Array } & Figures) | Extract<Outcome, { reason: string }>
  >;
}

export async function performRun(job: RunJob, source: string, bench: Bench, signal?: AbortSignal): Promise<Outcome> {
  if (process.platform !== "linux")
    throw new SurefootError("SANDBOX_UNAVAILABLE", "Only on Linux can an agent be kept from the hidden tests.", {
      hint: "Send the runs to a worker on Linux, with --queue.",
    });
  const tried = await withHiddenScratch(bench.data, async (scratch) => {
    const [root, data] = [join(scratch, "project"), join(scratch, "data")];
    await checkOut(source, job.commit, root, job.evaluator.install, signal);
    const hidden = [...job.hidden, ...(await placesOf(source)), bench.data];
    return bench.tryArm(await openWorkspace(root, { data }), data, { ...job, hidden, signal });
  });
  if (tried.status !== "ended") return tried;
  // The work is paid for, so trouble with the grading should not cost another run.
  const grading = () => grade(job, tried.patch, source, bench.data, signal);
  const again = () => (signal?.aborted ? Promise.reject(signal.reason) : grading());
  const { passed } = await grading().catch(again).catch(again);
  const patch = tried.patch.length > MAX_KEPT_PATCH ? null : Buffer.from(tried.patch).toString("base64");
  return { ...tried, status: passed ? "solved" : "failed", patch };
}

/** Every folder that holds a repository's later history or files. */
async function placesOf(source: string): Promise<string[]> {
  const lines = (await git(source, ["worktree", "list", "--porcelain"])).toString().split("\n");
  const worktrees = lines.flatMap((line) => /^worktree (.*)/s.exec(line)?.[1] ?? []);
  return [...new Set([source, (await openWorkspace(source)).git?.commonDir ?? source, ...worktrees])];
}
