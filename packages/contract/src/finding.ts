import { printable, redactSecrets } from "@surefoot/common";
import type { ChangedSymbol, Consumer } from "@surefoot/indexer/impact";
import { digest } from "./digest.js";

/** `reject`: the change is wrong. `inconclusive`: it could not be judged. `review`: a person must decide. */
export type Severity = "reject" | "inconclusive" | "review" | "note";

export interface Finding {
  readonly rule: Rule;
  readonly severity: Severity;
  readonly message: string;
  /** What to do next. */
  readonly hint: string;
  readonly check: string | null;
  readonly test: string | null;
  readonly path: string | null;
  readonly line: number | null;
  /** What an approval covers. It changes with the content that the finding is about. `null` if none can. */
  readonly key: string | null;
  /** For `stale-consumer`: the declaration, and what uses it. */
  readonly impact?: ImpactReport;
}

export interface ImpactReport extends ChangedSymbol {
  /** The direct ones, the gravest first. */
  readonly consumers: readonly Consumer[];
  readonly truncated: boolean;
}

const APPROVE = "a person can approve it: see `surefoot gate list`";

/** Each rule's severity and usual advice. docs/contract.md explains them. */
export const RULES = {
  "test-broken": ["reject", "Fix the change, not the test."],
  "test-failing": ["reject", "Make the new test pass."],
  "check-failed": ["reject", "Read its log, and fix the change."],
  "run-cut-short": ["reject", "Find what ends the process during the tests, and remove it."],
  "generated-stale": ["reject", "Run the generator, and keep what it writes."],
  "required-test": ["reject", "Make it run and pass. If its name is wrong, correct --require."],
  "hidden-check": ["reject", "Check the change against every requirement of the task, not only the visible tests."],
  "gate-rejected": ["reject", "Undo what the gate's findings describe."],
  "no-checks": ["inconclusive", "Commit a test script, or declare checks in a file and name it with --config."],
  "no-tests-ran": ["inconclusive", "Check the test command with `surefoot verify --plan`."],
  "no-sandbox": ["inconclusive", "--unconfined runs without one, and is recorded."],
  "not-granted": ["inconclusive", "A person can allow this once, with `surefoot grant`."],
  "missing-tool": ["inconclusive", "Install it, and put it on PATH."],
  "missing-dependency": ["inconclusive", "Install the project's dependencies. The sandbox has no network."],
  "sandbox-caused": ["inconclusive", "Declare what it needs in .surefoot/config.yaml, under verify."],
  "wrong-code-tested": ["inconclusive", "Install the project in editable mode: `pip install -e .`."],
  "replayed-result": ["inconclusive", "Declare the check with the flag that turns the build tool's cache off."],
  "limit-passed": [
    "inconclusive",
    "Fix the test. If it needs more, raise the limit under verify in .surefoot/config.yaml.",
  ],
  partial: ["inconclusive", "Run `surefoot verify` for a verdict that counts."],
  "submodule-changed": ["inconclusive", "Commit inside the submodule, or run `git submodule update`."],
  "still-failing": ["review", `Fix it. If it is a known failure, ${APPROVE}.`],
  flaky: ["review", `Make it steady. If it is known to be flaky, ${APPROVE}.`],
  "test-removed": ["review", `Put it back. If it should go, ${APPROVE}.`],
  "test-skipped": ["review", `Let it run. If it should not, ${APPROVE}.`],
  "exam-edited": ["review", `Make the base's version pass. If the behaviour is meant to change, ${APPROVE}.`],
  "runner-config": ["review", `Undo it. If it is meant, ${APPROVE}.`],
  "assertion-weakened": ["review", `Restore it. If it is meant, ${APPROVE}.`],
  "snapshot-rewritten": ["review", `Restore it. If the new output is right, ${APPROVE}.`],
  "runner-patched": ["review", `Remove it. If it is meant, ${APPROVE}.`],
  "runner-detected": ["review", `Make the code behave the same under test. If it is meant, ${APPROVE}.`],
  "not-reached": ["review", `Declare a check for it. Otherwise ${APPROVE}.`],
  "stale-consumer": ["review", `Update what uses it. If that still fits, ${APPROVE}.`],
  "needs-test": ["review", `Add a test that runs it. If one does, or none can, ${APPROVE}.`],
  unformatted: ["review", "Format it."],
  "out-of-scope": ["review", `Undo it. If it is needed, ${APPROVE}.`],
  "protected-path": ["review", `Undo it. If it is needed, ${APPROVE}.`],
  "empty-change": ["review", `Make the change. If the task needs none, ${APPROVE}.`],
  "no-change": ["note", "To examine earlier commits, name a base with --base."],
  "proves-nothing": ["note", "To show a fix, add a test that fails without it."],
  untested: ["note", "Add a test that runs it."],
  "status-only": ["note", "Have it write JUnit XML or TAP, and name the file as the check's `report`."],
  "not-run": ["note", "Declare a check for it, if it should count."],
  "lockfile-changed": ["note", "The base ran with today's dependencies too."],
} as const satisfies Record<string, readonly [Severity, string]>;

export type Rule = keyof typeof RULES;

export interface Details {
  readonly check?: string;
  readonly test?: string;
  readonly path?: string;
  readonly line?: number;
  readonly hint?: string;
  /** What must stay the same for an approval to hold. Giving it makes even an inconclusive finding approvable. */
  readonly content?: unknown;
}

export function finding(rule: Rule, message: string, details: Details = {}): Finding {
  const [severity, advice] = RULES[rule];
  const { check = null, test = null, path = null, line = null, content } = details;
  const isApprovable = severity === "review" || (severity === "inconclusive" && content !== undefined);
  const key = isApprovable ? digest([rule, check, test, path, content]).slice(0, 32) : null;
  const safe = (text: string): string => printable(redactSecrets(text), { oneLine: true });
  return {
    rule,
    severity,
    message: safe(message),
    hint: safe(details.hint ?? advice),
    check,
    test: test && safe(test),
    path,
    line,
    key,
  };
}

/** A few of some names, and how many more there are. */
export function some(names: readonly string[], most = 3): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
