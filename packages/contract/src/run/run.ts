import type { Isolation, Layout, RunResult } from "@surefoot/sandbox";
import type { TestReport, TestResult } from "../reports/results.js";
import type { Cause } from "./causes.js";

/** The tests to run, where a runner can be told. One that cannot runs them all. */
export interface Selection {
  readonly files: readonly string[];
  /** For Go and Rust, which select by function. */
  readonly names: readonly string[];
  /** If given, only the tests of these names in those files. */
  readonly titles?: readonly string[];
}

export interface ObservedTest extends TestResult {
  /** Why it failed, if that was not the code. */
  readonly cause?: Cause;
}

/** What one check did on one tree. Its text is redacted. */
export interface Run {
  readonly only: Selection | null;
  readonly ended: RunResult["ended"];
  readonly status: number | null;
  readonly durationMs: number;
  readonly timeoutMs: number;
  readonly isolation: Isolation;
  readonly layout: Layout;
  readonly toolchain: Readonly<Record<string, string>>;
  /** The SHA-256 of its log. */
  readonly log: string;
  /** `null` if it gave no results that could be read. */
  readonly report: (Omit<TestReport, "tests"> & { readonly tests: readonly ObservedTest[] }) | null;
  /** For a check that fails by naming files. */
  readonly listed: readonly string[];
  /** The lines of its log that look like errors or, with none, the last. */
  readonly errors: readonly string[];
  /** Why the whole run cannot be relied on. */
  readonly cause: Cause | null;
}

export function failedTests({ report }: Run): ObservedTest[] {
  return report?.tests.filter(({ status }) => status === "failed") ?? [];
}

export function hasPassed(run: Run): boolean {
  return (
    run.status === 0 &&
    !run.cause &&
    run.listed.length === 0 &&
    failedTests(run).length === 0 &&
    (run.report?.complete ?? true)
  );
}
