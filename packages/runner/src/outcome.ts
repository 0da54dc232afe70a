import type { Verdict } from "@surefoot/contract";
import type { Hooks } from "@surefoot/hooks/run";
import type { Ending } from "@surefoot/provider-bridge/drivers";
import type { Limits } from "@surefoot/workspace";
import type { WorkerChoice } from "./workers.js";

/** docs/run.md says what each means, and what to do next. */
export type RunState =
  | "created"
  | "running"
  | "accepted"
  | "partial"
  | "failed"
  | "needs-review"
  | "unreviewed"
  | "escalated"
  | "inconclusive"
  | "over-budget"
  | "error"
  | "cancelled"
  | "interrupted";

/** How a run ended, as the journal has it. */
export interface Outcome {
  readonly state: RunState;
  /** For an error, how the worker ended. For a budget, the limit. */
  readonly cause?: string;
  readonly why?: string;
  readonly hint?: string;
  readonly gate?: string | null;
  readonly branch?: string;
  readonly commit?: string;
  readonly record?: string;
}

/** What a run was asked to do. */
export interface RunTerms {
  readonly site: string;
  readonly worker: WorkerChoice;
  readonly reviewer: WorkerChoice | null;
  readonly attempts: number;
  /** What the config said of a task's limits. */
  readonly configured: Limits;
}

/** One session of one worker. */
export interface Shift {
  readonly agent: string;
  readonly model: string | null;
  readonly vendor: string | null;
  readonly conversation: string | null;
  /** `stuck` and `escalated`: the foreman stopped it. */
  readonly ending: Ending | "hung" | "stuck" | "escalated";
  readonly message: string;
  /** Its last words. */
  readonly said: string;
  /** `null` for a worker that has none. */
  readonly hooks: Hooks | null;
  /** What kept it from the checkout and the hidden checks. */
  readonly confinement: "fence" | "sandbox" | "none";
  readonly recording: string | null;
}

export interface Judged {
  /** The `seq` of the attempt whose work it was, or 0 for work that a plan brought. */
  readonly attempt: number;
  readonly verdict: Verdict;
  readonly tree: string;
  readonly gate: string | null;
  readonly changed: number;
  readonly findings: readonly { readonly rule: string; readonly message: string }[];
  /** What the next attempt is told. */
  readonly feedback: string;
}

/** An opinion. It is never a reason to accept or to refuse. */
export interface Review extends Pick<Shift, "agent" | "model" | "vendor"> {
  readonly tree: string;
  /** It is not known to be from another vendor than every worker. */
  readonly fallback: boolean;
  /** `null` if no review was had. */
  readonly approves: boolean | null;
  readonly summary: string;
  readonly concerns: readonly string[];
}
