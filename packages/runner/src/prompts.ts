// What workers are told. Each text starts with our own words, so that no agent reads a task as a command.
import type { Task } from "@surefoot/tasks";

const MAX_DIFF = 60_000;
const OPENING = "Do the task below, in the folder that you were started in. Nobody is there to answer questions.";

const list = (title: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${title}:\n${items.map((item) => `- ${item}`).join("\n")}`] : [];

export function taskText(task: Task): string {
  const decided = task.answers.map(({ question, answer }) => [question, answer].filter(Boolean).join(" "));
  return [
    `# Task: ${task.title}`,
    task.description ?? [],
    list("Requirements", task.requirements),
    list("How to tell that it is done", task.criteria),
    list("Not asked", task.nonGoals),
    list("Change only these paths", task.scope),
    list("These tests must run and pass", task.require),
    list("Decided so far", decided),
  ]
    .flat()
    .join("\n\n");
}

/** With no word of Surefoot or its checks. */
export function plainPrompt(task: Task, brief: string): string {
  return [OPENING, taskText(task), brief || []].flat().join("\n\n");
}

export interface Past {
  readonly changed: readonly string[];
  readonly feedback?: string;
  readonly reasons: readonly string[];
  readonly stops: readonly string[];
}

export function workPrompt(
  task: Task,
  checks: readonly string[],
  brief: string,
  { changed, feedback, reasons, stops }: Past,
): string {
  const rules = [
    OPENING,
    `When you stop, Surefoot runs the repository's checks on your files${checks.length > 0 ? ` (${checks.join("; ")})` : ""}, and only they decide whether the work is done.`,
    "Do not weaken, skip or delete a test to get a pass. You need not commit, and must not run `surefoot verify`.",
    "If you cannot finish, say what is missing and why.",
  ];
  const files = changed.length > 30 ? [...changed.slice(0, 30), `and ${changed.length - 30} more`] : changed;
  return [
    rules.join(" "),
    taskText(task),
    list("The user asked for another try, because", reasons),
    list("An earlier worker was stopped, because", stops),
    list("Earlier work on this task is still in the folder, in", files),
    feedback
      ? `# The work was not accepted\n\n${feedback}\n\nMend this. If a finding is what the task really calls for, change nothing and say why: a person will then decide.`
      : [],
    brief || [],
  ]
    .flat()
    .join("\n\n");
}

export function reviewPrompt(task: Task, patch: string): string {
  const shown =
    patch.length > MAX_DIFF ? `${patch.slice(0, MAX_DIFF)}\n(The rest is cut. Read the files for it.)` : patch;
  return [
    "Review the change below against its task. It is in the folder that you were started in, and its checks pass. Look for what they would miss: a requirement that is not met, a special case for a test, a fault at an edge. Change nothing.",
    'End with one JSON object: {"approves": true or false, "summary": "a sentence or two", "concerns": ["path:line and what is wrong"]}',
    taskText(task),
    `# The change\n\n${shown}`,
  ].join("\n\n");
}

export function planPrompt(requirement: string, brief: string): string {
  return [
    "Split the requirement below into as few steps as make sense, for workers that each see only their own step. The repository is in the folder that you were started in. Change nothing.",
    'End with one JSON object: {"steps": [{"title": "one line", "description": "all that its worker needs to know", "scope": ["path or glob"], "level": "standard", "dependsOn": [1]}]}',
    "`scope` lists every path that the step may change, its tests too, from the repository's root. Steps whose scopes do not overlap run side by side. `level` is standard, or high to add linters. `dependsOn` holds the numbers of earlier steps, counted from 1.",
    `# Requirement\n\n${requirement}`,
    brief || [],
  ]
    .flat()
    .join("\n\n");
}

/** The last JSON object in a reply that has this key. Models put prose and fences around it. */
export function objectWith(key: string, reply: string): unknown {
  const places = (char: string): number[] => [...reply.matchAll(new RegExp(char, "g"))].map(({ index }) => index);
  const ends = places("\\}").slice(-20).reverse();
  for (const start of places('\\{\\s*"').slice(-200).reverse())
    for (const end of ends) {
      try {
        const value = JSON.parse(reply.slice(start, end + 1));
        if (key in value) return value;
      } catch {
        // Not this pair of braces.
      }
    }
  return undefined;
}
