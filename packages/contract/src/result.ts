import type { Isolation, Layout } from "@surefoot/sandbox";
import type { CheckKind } from "@surefoot/workspace";
import type { Check } from "./check.js";
import type { Finding } from "./finding.js";
import type { Plan } from "./plan.js";
import { hasPassed, type Run } from "./run/run.js";

export interface CheckResult {
  readonly id: string;
  readonly kind: CheckKind | "hidden";
  /** Empty for a hidden check. */
  readonly argv: readonly string[];
  readonly cwd: string;
  /** On the candidate. `stopped`: by a limit, or by something missing. */
  readonly status: "passed" | "failed" | "stopped" | "not-run";
  /** Why it was not run. */
  readonly why: string | null;
  readonly exitStatus: number | null;
  readonly durationMs: number | null;
  /** Whether all of it was known from earlier runs. */
  readonly cached: boolean;
  /** The SHA-256 of the log that decided it. */
  readonly log: string | null;
  /** `null` where the base was not run, or could not be. */
  readonly failsOnBase: boolean | null;
  /** `null` if it counts by its exit status alone. */
  readonly tests: TestSummary | null;
}

/** Lists hold tests' ids. */
export interface TestSummary {
  readonly runners: readonly string[];
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
  /** The same three counts on the base. `null` if its run gave no results, or did not get to the end. */
  readonly base: Pick<TestSummary, "passed" | "failed" | "skipped"> | null;
  readonly fixed: readonly string[];
  readonly broken: readonly string[];
  readonly stillFailing: readonly string[];
  readonly removed: readonly string[];
  readonly newlySkipped: readonly string[];
  readonly added: readonly string[];
  readonly moved: readonly string[];
  readonly flaky: readonly string[];
}

/** All that one verification saw. `decide` makes the verdict of it. */
export interface Examination
  extends Pick<Plan, "base" | "tree" | "examined" | "level" | "requiredLevel" | "configFile" | "changed"> {
  /** `none` if nothing was run. */
  readonly isolation: Isolation | "none";
  readonly layout: Layout | null;
  readonly toolchain: Readonly<Record<string, string>>;
  /** The SHA-256 of the hidden checks. */
  readonly oracle: string | null;
  readonly scope: readonly string[];
  readonly require: readonly string[];
  readonly needsChange: boolean;
  /** What the checks were given beyond the sandbox's defaults. */
  readonly grants: readonly string[];
  /** The candidate's source under the base's tests and settings, if that is not the candidate itself. */
  readonly examTree: string | null;
  readonly checks: readonly CheckResult[];
  readonly findings: readonly Finding[];
}

export function resultOf(check: Check, run: Run | undefined, more: Partial<CheckResult> = {}): CheckResult {
  return {
    id: check.id,
    kind: check.hidden ? "hidden" : check.kind,
    argv: check.hidden ? [] : check.argv,
    cwd: check.cwd,
    status: !run ? "not-run" : run.ended !== "exited" || run.cause ? "stopped" : hasPassed(run) ? "passed" : "failed",
    why: null,
    exitStatus: run?.status ?? null,
    durationMs: run?.durationMs ?? null,
    cached: false,
    log: run?.log ?? null,
    failsOnBase: null,
    tests: null,
    ...more,
  };
}
