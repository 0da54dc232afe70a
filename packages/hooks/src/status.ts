import { printable } from "@surefoot/common";
import { type Books, lastVerdict, listGates, openTask, type Task } from "@surefoot/tasks";
import { snapshotTree } from "@surefoot/workspace";
import { verdictText } from "./turns/verdicts.js";

const MAX_ITEMS = 8;

/** Where the work stands, from the journal: the open task and its decisions, the last verdict, and the open gates. */
export async function statusLines(books: Books): Promise<{ task: string[]; proof: string[] }> {
  const [task, verdict, gates] = [await openTask(books), await lastVerdict(books), await listGates(books)];
  const tree = verdict && (await snapshotTree(books.workspace).catch(() => null));
  const waiting = gates.filter(({ state }) => state === "open").slice(-MAX_ITEMS);
  const proof = [
    verdict ? verdictText(verdict, books.workspace) : [],
    verdict && verdict.tree !== tree ? "The tree has changed since, and is unverified." : [],
    ...waiting.map(({ id, findings }) => line(`The gate ${id} is waiting for the user: ${findings[0]?.message ?? ""}`)),
  ];
  return { task: task ? taskLines(task) : [], proof: proof.flat() };
}

export function taskLines({ id, title, requirements, criteria, nonGoals, scope, answers }: Task): string[] {
  const decided = answers.map(({ question, answer }) => [question, answer].filter(Boolean).join(" "));
  const lists = {
    Requirement: requirements,
    Criterion: criteria,
    "Not asked": nonGoals,
    Scope: scope,
    Decided: decided,
  };
  const items = Object.entries(lists).flatMap(([label, all]) => [
    ...all.slice(-MAX_ITEMS).map((item) => `- ${label}: ${item}`),
    ...(all.length > MAX_ITEMS ? [`- ${all.length - MAX_ITEMS} more: \`surefoot task show\``] : []),
  ]);
  return [`Task ${id}: ${title}`, ...items].map(line);
}

function line(text: string): string {
  return printable(text.length > 250 ? `${text.slice(0, 250)}…` : text, { oneLine: true });
}
