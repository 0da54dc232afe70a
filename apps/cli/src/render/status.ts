import { count, money, short } from "@surefoot/common/internal";
import type { Status } from "../commands/status.js";
import { columns, inline } from "../terminal.js";

const MOST_FINDINGS = 3;

function treeLines({ tree }: Status): string[] {
  if (tree.id === null) return [tree.problem];
  const place = `${tree.branch ?? "a detached head"} at ${short(tree.head ?? "")}`;
  return [
    `${short(tree.id)}, on ${place}, with ${tree.uncommitted > 0 ? count(tree.uncommitted, "uncommitted file") : "nothing uncommitted"}`,
  ];
}

function verdictLines({ tree, verdict, chain }: Status): string[] {
  if (!chain.ok)
    return ["not to be trusted, since the evidence does not hold: run `surefoot attest`", chain.problem ?? ""];
  if (tree.proved) return ["accepted, for this very tree"];
  if (!verdict) return ["none yet: run `surefoot verify`"];
  if (verdict.stale) return [`stale: ${verdict.verdict} for ${short(verdict.tree)}, and the tree has changed since`];
  if (verdict.verdict === "accepted")
    return [`accepted, but ${verdict.caveat ?? "on other terms than count here: run `surefoot verify`"}`];
  return [
    verdict.verdict,
    ...verdict.findings.slice(0, MOST_FINDINGS).map(({ rule, message }) => `${rule}: ${message}`),
  ];
}

function indexLine({ index, day }: Status): string {
  if (index.kind === "unknown") return `not known. ${day.problem ?? "The config cannot be read."}`;
  if (index.kind !== "built")
    return `${index.kind === "absent" ? "not built yet" : "damaged"}: the next query builds it`;
  return `${count(index.files, "file")}, ${index.changed > 0 ? `${index.changed} changed since it was last used` : "up to date"}`;
}

export function describeStatus(status: Status): string {
  const { tasks, gates, counts, day, problem } = status;
  const listed = (rows: string[][], total: number, command: string): string[] => [
    ...(total === 0 ? ["none open"] : columns(rows.map((row) => row.map(inline))).split("\n")),
    ...(total > rows.length ? [`${total - rows.length} more: \`surefoot ${command}\``] : []),
  ];
  const limit = day.limits.dollars === undefined ? "" : ` of ${money(day.limits.dollars)}`;
  const parts = {
    Tree: treeLines(status),
    Verdict: verdictLines(status),
    Tasks: listed(
      tasks.map(({ id, state, title, isUnapplied }) => [id, isUnapplied ? "ready to apply" : state, title]),
      counts.active + counts.waiting + counts.ready,
      "task list",
    ),
    Gates: problem
      ? [`not known. ${problem}`]
      : listed(
          gates.map(({ id, task, rules }) => [id, task ?? "", rules.join(", ")]),
          counts.gates,
          "gate list",
        ),
    Today:
      day.spent.turns > 0 || limit
        ? [`${money(day.spent.dollars)}${limit}, in ${count(day.spent.turns, "turn")} of Surefoot's workers`]
        : [],
    Index: [indexLine(status)],
  };
  return columns(
    Object.entries(parts).flatMap(([label, lines]) =>
      lines.map((line, at) => [at === 0 ? label : "", inline(line).replace(/(?<=^.{139}).{2,}/u, "…")]),
    ),
  );
}
