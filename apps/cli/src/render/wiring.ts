import { count } from "@surefoot/common/internal";
import type { AgentStatus, Wired } from "@surefoot/hooks";
import { columns, inline, paint } from "../terminal.js";

type Plan = Pick<Wired, "changes" | "problems">;
type Namer = (path: string) => string;

const DONE = { create: "Created", update: "Updated", remove: "Removed" };

export function planJson({ changes, problems }: Plan, name: Namer): object {
  return {
    changes: changes.map(({ path, action, diff }) => ({ path: name(path), action, diff })),
    problems: problems.map(({ path, why }) => ({ path: name(path), why })),
  };
}

export function describePlan(
  { changes, problems }: Plan,
  name: Namer,
  applied: boolean,
  showsDiffs = !applied,
): string {
  const lines = changes.flatMap(({ path, action, diff }) => {
    const head = `${applied ? DONE[action] : `Would ${action}`} ${inline(name(path))}`;
    const body = diff.split("\n").filter((line) => action === "update" || !line.startsWith("@@"));
    if (!showsDiffs || action === "remove") return head;
    // A skill or a module is all ours, and would bury the edits to the user's own files.
    if (action === "create" && /(SKILL\.md|\.js)$/.test(path))
      return `${paint("bold", head)} (${count(body.length, "line")})\n`;
    const painted = body.map((line) =>
      paint(line[0] === "+" ? "green" : line[0] === "-" ? "red" : "dim", inline(line.replace(/\r$/, "").slice(0, 400))),
    );
    return [paint("bold", head), ...painted, ""];
  });
  const left = problems.map(
    ({ path, why }) =>
      `${paint("red", "Left untouched:")} ${inline(name(path))}, since ${inline(why)}. Mend it, and run this again.`,
  );
  return [...lines, ...left].join("\n");
}

export function describeStatus(agents: readonly AgentStatus[]): string {
  const rows = agents.map(({ id, detected, wirings }) => [
    id,
    wirings.length > 0
      ? `wired (${wirings.map(({ scope }) => scope).join(", ")})`
      : detected
        ? "found, not wired"
        : "not found",
  ]);
  const problems = agents.flatMap(({ id, problems }) =>
    problems.map(({ message, hint }) => inline(`${id}: ${message} ${hint}`)),
  );
  return [columns(rows), problems.join("\n")].filter(Boolean).join("\n\n");
}
