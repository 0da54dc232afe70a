import { count, short } from "@surefoot/common/internal";
import type { CheckResult, Examination, Finding } from "@surefoot/contract";
import { spell } from "@surefoot/contract/internal";
import type { Verification } from "@surefoot/tasks";
import { columns, inline, paint } from "../terminal.js";

const COLORS = { accepted: "green", rejected: "red", inconclusive: "yellow", "needs-review": "yellow" } as const;
const MOST_FINDINGS = 9;
const MOST_CHECKS = 8;
const MOST_CHARACTERS = 240;

export function toJson({ verdict, base, findings, approved, ...rest }: Verification): object {
  const marked = findings.map((finding) => ({ ...finding, approved: approved.includes(finding.key ?? "") }));
  return {
    verdict,
    base: base.commit ?? base.tree,
    baseTree: base.tree,
    baseIs: base.why,
    ...rest,
    findings: marked,
  };
}

/** The findings that nobody has approved. */
export function standing({ findings, approved }: Pick<Verification, "findings" | "approved">): Finding[] {
  return findings.filter(({ key }) => !approved.includes(key ?? ""));
}

export function statesOf({
  examined,
  tree,
  base,
  changed,
}: Pick<Examination, "examined" | "tree" | "base" | "changed">): string {
  const subject = examined === "HEAD" ? "HEAD" : `the ${examined}`;
  return `${subject} (tree ${short(tree)}) against ${base.why} (${short(base.commit ?? base.tree)}): ${changed.length > 0 ? `${count(changed.length, "file")} changed` : "no change"}`;
}

export function conditionsOf({ level, isolation, configFile, grants, examTree }: Examination): string {
  const where = {
    none: "nothing was run",
    unconfined: "with NO SANDBOX",
    bubblewrap: "in bubblewrap",
    seatbelt: "in Seatbelt",
  }[isolation];
  const more = [
    configFile?.from === "given" && `with the config ${configFile.name}`,
    grants.length > 0 && `granted ${grants.join(", ")}`,
  ];
  const exam = examTree
    ? " The change edits tests or their settings, so the base's own were also run on its source."
    : "";
  return `Level ${[level, where, ...more].filter(Boolean).join(", ")}.${exam}`;
}

export function outcomeOf({ kind, status, why, tests, failsOnBase, exitStatus }: CheckResult): string {
  if (why) return why;
  if (kind === "hidden")
    return failsOnBase === null
      ? "not known on the base"
      : failsOnBase
        ? "fails on the base"
        : "passes on the base too";
  if (!tests) return status === "failed" && exitStatus ? `exit ${exitStatus}` : "";
  const { passed, failed, skipped, fixed, broken, stillFailing, removed, newlySkipped, added, moved, flaky } = tests;
  const spoken = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .flatMap(([name, number]) => (number > 0 || name === "passed" ? `${number} ${name}` : []))
      .join(", ");
  const lists = {
    fixed,
    broken,
    "still failing": stillFailing,
    removed,
    "newly skipped": newlySkipped,
    added,
    moved,
    flaky,
  };
  return [
    spoken({ passed, failed, skipped }),
    spoken(Object.fromEntries(Object.entries(lists).map(([name, ids]) => [name, ids.length]))),
  ]
    .filter(Boolean)
    .join("; ");
}

export function checkTable(checks: readonly CheckResult[]): string {
  // The checks that need a look are the last to be left out.
  const kept = checks
    .toSorted((a, b) => Number(/passed|not-run/.test(a.status)) - Number(/passed|not-run/.test(b.status)))
    .slice(0, MOST_CHECKS);
  const time = ({ cached, durationMs }: CheckResult): string =>
    cached ? "cached" : durationMs === null ? "" : `${(durationMs / 1000).toFixed(1)} s`;
  const rows = checks
    .filter((check) => kept.includes(check))
    .map((check) => [
      check.status,
      inline(check.id),
      inline(spell(check.argv)).slice(0, 40),
      time(check),
      inline(outcomeOf(check)),
    ]);
  return [columns(rows), checks.length > kept.length && `and ${count(checks.length - kept.length, "more check")}`]
    .filter(Boolean)
    .join("\n");
}

/** Each rule once, with its findings and its advice. With `most`, every rule gets a fair share of that many lines. */
export function findingLines(findings: readonly Finding[], most = Infinity): string[] {
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const groups = rules.map((rule) => findings.filter((finding) => finding.rule === rule));
  const turns = groups.flatMap((group) => group.map((finding, turn) => ({ finding, turn })));
  const shown = new Set(
    turns
      .sort((a, b) => a.turn - b.turn)
      .slice(0, most)
      .map(({ finding }) => finding),
  );
  const clipped = (text: string): string =>
    most < Infinity && text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  const lines = groups.flatMap((group) => {
    const own = group.filter((finding) => shown.has(finding));
    const [first] = own;
    if (!first) return [];
    if (first.severity === "note") return own.map(({ message }) => `${paint("dim", "note:")} ${clipped(message)}`);
    const hints = [...new Set(own.map(({ hint }) => hint))].map((hint) => `  ${paint("cyan", "next:")} ${hint}`);
    return [
      ...own.map(
        ({ rule, message }) =>
          `${paint(first.severity === "reject" ? "red" : "yellow", `${rule}:`)} ${clipped(message)}`,
      ),
      ...hints,
    ];
  });
  return findings.length > shown.size
    ? [...lines, `${count(findings.length - shown.size, "more finding")}: --json lists them all.`]
    : lines;
}

export function describeVerification(result: Verification, logPath: (hash: string) => string): string {
  const { verdict, checks, gate, record, approved } = result;
  const failing = checks.find(({ kind, status, log }) => kind !== "hidden" && log && /failed|stopped/.test(status));
  const footer = [
    approved.length > 0 && `${count(approved.length, "finding")} approved earlier: \`surefoot gate list --all\`.`,
    failing?.log && `Log of ${inline(failing.id)}: ${inline(logPath(failing.log))}`,
    gate &&
      verdict !== "rejected" &&
      `Waiting for a person: \`surefoot gate show ${gate}\`, then \`gate approve\` or \`gate reject\`.`,
    `Signed as record ${record.sequence} (${record.hash.slice(0, 12)}).`,
  ];
  const parts = [
    `${paint(["bold", COLORS[verdict]], verdict.toUpperCase())}\nExamined ${inline(statesOf(result))}.\n${inline(conditionsOf(result))}`,
    result.isolation !== "none" && checkTable(checks),
    findingLines(standing(result), MOST_FINDINGS).join("\n"),
    footer.filter(Boolean).join("\n"),
  ];
  return parts.filter(Boolean).join("\n\n");
}
