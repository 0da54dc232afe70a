import { count, short } from "@surefoot/common/internal";
import type { Gate, Review, Task } from "@surefoot/tasks";
import { inline, paint } from "../terminal.js";
import { checkTable, conditionsOf, findingLines, standing } from "./verification.js";

const MOST_FILES = 12;

const section = (title: string, lines: readonly string[]): string =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)].join("\n") : "";

function asked({ requirements, criteria, nonGoals, scope, require, level, oracle, config, base }: Task): string[] {
  const lists = { Requirement: requirements, Criterion: criteria, "Not asked": nonGoals, "Must pass": require };
  return [
    ...Object.entries(lists).flatMap(([label, items]) => items.map((item) => `${label}: ${item}`)),
    scope.length > 0 ? `Scope: ${scope.join(", ")}` : [],
    [
      `Against ${short(base.commit ?? base.tree)}`,
      level && `at level ${level}`,
      oracle && "with hidden checks",
      config && `with ${config.name}`,
    ]
      .filter(Boolean)
      .join(", "),
  ]
    .flat()
    .map(inline);
}

function decided({ answers }: Task, gates: readonly Gate[] = []): string[] {
  return [
    ...answers.map(({ question, answer }) => [question, answer].filter(Boolean).join(" ")),
    ...gates.map(
      ({ id, state, findings, decision }) =>
        `Gate ${id} (${count(findings.length, "finding")}) is ${state}${decision?.note ? `: ${decision.note}` : "."}`,
    ),
  ].map(inline);
}

export function describeTask(task: Task): string {
  return [
    `${task.id} (${task.state}): ${inline(task.title)}`,
    section("Asked", asked(task)),
    section("Decided", decided(task)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function describeReview({ task, verified, why, tree, changed, gates, record }: Review): string {
  const files = changed.slice(0, MOST_FILES).map(({ how, path }) => `${how.padEnd(8)} ${inline(path)}`);
  const checked = record
    ? [inline(conditionsOf(record)), ...checkTable(record.checks).split("\n"), ...findingLines(standing(record), 5)]
    : ["Nothing, on this tree."];
  const ending = verified
    ? `${paint(["bold", "green"], "VERIFIED")}: record ${record?.hash.slice(0, 12)} accepts the tree ${short(tree)}.`
    : `${paint(["bold", "red"], "UNVERIFIED")}: ${inline(why ?? "")}${task.state === "open" ? "\nThe task stays open. Run `surefoot verify`, or close it as it is with --force or --abandon." : ""}`;
  const parts = [
    `${task.id} (${task.state}): ${inline(task.title)}`,
    section("Asked", asked(task)),
    section("Decided", decided(task, gates)),
    section(
      "Changed",
      changed.length > files.length
        ? [...files, `and ${changed.length - files.length} more`]
        : files.length > 0
          ? files
          : ["Nothing."],
    ),
    section("Checked", [
      ...checked,
      ...(record && task.criteria.length > 0 ? ["The criteria are for a reader: no check was derived from them."] : []),
    ]),
    ending,
  ];
  return parts.filter(Boolean).join("\n\n");
}
