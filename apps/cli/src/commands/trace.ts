import { printable } from "@surefoot/common";
import { trace as readTrace } from "@surefoot/tasks";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { columns, inline } from "../terminal.js";

const SHOWN = ["title", "question", "answer", "state", "verdict", "decision", "gate", "note", "error"];

export const trace: Run<{ jsonl?: boolean; last?: number }> = async (context, [task], { jsonl, last }) => {
  const most = last ?? (jsonl || context.globals.json ? undefined : 100);
  const entries = await usingBooks(context, (books) => readTrace(books, { task, last: most }));
  if (jsonl) return { json: { entries }, text: entries.map((entry) => printable(JSON.stringify(entry))).join("\n") };
  const rows = entries.map(({ seq, at, kind, subject, phase, data }) => {
    const said = Array.isArray(data) ? data : SHOWN.flatMap((name) => Object(data)[name] || []);
    const step = { event: "", intent: " began", outcome: " ended" }[phase];
    return [`${seq}`, `${at.slice(0, 19)}Z`, kind + step, subject ?? "", inline(said.join("; ")).slice(0, 100)];
  });
  const rest = entries.length === most ? `\nThese are the newest ${most}. --last shows more.` : "";
  return { json: { entries }, text: (columns(rows) || "The journal is empty.") + rest };
};
