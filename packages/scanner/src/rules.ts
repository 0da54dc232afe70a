import type { Severity } from "./finding.js";

export interface Rule {
  readonly severity: Severity;
  /** What it can look at. */
  readonly covers: readonly string[] | "every text file" | "Markdown";
  readonly advice: string;
  /** It runs only if asked for, since too few of its findings were right. docs/benchmarks.md has the figures. */
  readonly isOff?: true;
  /** The fix may be in other files than those that it names. */
  readonly isOpenEnded?: true;
  /** No edit settles it. */
  readonly needsPerson?: true;
}

const CODE = ["javascript", "python", "go", "rust", "java", "c", "csharp", "ruby", "php"];

/** `javascript` includes TypeScript, and `c` includes C++. */
export const RULES = {
  secret: {
    ...{ severity: "high", covers: "every text file", needsPerson: true },
    advice: "Revoke it first, since the history keeps it. Then take it out of the repository.",
  },
  "conflict-marker": {
    severity: "high",
    covers: "every text file",
    advice: "Finish the merge: keep what each side needs, and remove the markers.",
  },
  "focused-test": {
    severity: "high",
    covers: ["javascript"],
    advice: "Remove the focus, so that the other tests run again.",
  },
  "debug-leftover": {
    severity: "medium",
    covers: ["javascript", "python", "rust", "ruby", "php"],
    advice: "Remove it.",
  },
  "undeclared-dependency": {
    severity: "medium",
    covers: ["javascript"],
    isOpenEnded: true,
    advice: "Declare the package, or stop importing it.",
  },
  "broken-link": { severity: "medium", covers: "Markdown", advice: "Point the link at what it means, or remove it." },
  "stale-instruction": {
    severity: "medium",
    covers: "Markdown",
    advice: "Say what is there now. Agents act on these files.",
  },
  "swallowed-error": {
    ...{ severity: "medium", covers: ["javascript", "python", "go", "java", "csharp", "php"] },
    advice: "Handle it, pass it on, catch only what is expected, or say in a comment why it does not matter.",
  },
  "dead-export": {
    severity: "low",
    covers: ["javascript", "python", "go"],
    advice: "Remove it, and whatever only it used.",
  },
  "dead-file": {
    severity: "low",
    covers: ["javascript", "python"],
    advice: "Remove it. If something outside starts it, name it in the manifest.",
  },
  "unused-dependency": {
    severity: "low",
    covers: ["javascript"],
    isOpenEnded: true,
    advice: "Remove it with the package manager.",
  },
  "import-cycle": {
    severity: "low",
    covers: ["javascript", "python"],
    isOpenEnded: true,
    advice: "Move what both sides need into a module of its own.",
  },
  duplicate: { severity: "low", covers: CODE, isOpenEnded: true, advice: "Keep one copy, and use it in each place." },
  "skipped-test": {
    severity: "low",
    covers: ["javascript", "python", "go", "rust", "java"],
    advice: "Make it pass and let it run, or say why it is skipped.",
  },
  "untested-hotspot": {
    isOff: true,
    severity: "low",
    covers: ["javascript", "python", "go"],
    isOpenEnded: true,
    advice: "Add a test that runs it.",
  },
} as const satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;

const IMPORTED: Omit<Rule, "severity" | "covers"> = { advice: "Mend what the linter reports, and do not suppress it." };

/** For any finding's rule, an imported one too. */
export function adviceFor(rule: string): Omit<Rule, "severity" | "covers"> {
  return Object.hasOwn(RULES, rule) ? RULES[rule as RuleName] : IMPORTED;
}
