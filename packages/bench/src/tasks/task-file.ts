import * as z from "zod/mini";
import { parseTaskLines } from "./json-lines.js";

/** An issue, the commit before its fix, and what the fix changed. */
export interface Task {
  readonly id: string;
  readonly language: string;
  /** `owner/name`. Tasks of one repository are never split between fitting and scoring. */
  readonly repo: string;
  /** The `owner/name` of the clone that holds the commit, if that is not `repo`. */
  readonly mirror?: string;
  readonly commit: string;
  readonly statement: string;
  /** Lines are those before the fix. An insertion is the line that it follows. */
  readonly gold: readonly { readonly path: string; readonly lines: readonly (readonly [number, number])[] }[];
}

const text = z.string().check(z.trim(), z.minLength(1));
const schema = z.object({
  id: z.pipe(z.union([text, z.number()]), z.transform(String)),
  language: z._default(text, "unknown"),
  repo: z._default(text, "local"),
  mirror: z.optional(text),
  commit: text,
  statement: text,
  gold: z
    .array(z.object({ path: text, lines: z._default(z.array(z.tuple([z.int(), z.int()])), []) }))
    .check(z.minLength(1)),
});

const HINT =
  'Write one task a line: {"id", "language", "repo", "commit", "statement", "gold": [{"path", "lines": [[from, to]]}]}.';

/** Reads JSON Lines. Throws `BAD_TASKS`, naming the line. */
export function parseTasks(jsonLines: string): Task[] {
  return parseTaskLines(jsonLines, schema, HINT).map((task) => ({ ...task, language: task.language.toLowerCase() }));
}
