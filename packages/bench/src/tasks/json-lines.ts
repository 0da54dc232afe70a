import { SurefootError } from "@surefoot/common";
import type * as z from "zod/mini";

/** Reads a file of one task a line. Throws `BAD_TASKS`, naming the line. */
export function parseTaskLines<T>(text: string, schema: z.ZodMiniType<T>, hint: string): T[] {
  const parse = (line: string, number: number): T => {
    let problem: string;
    try {
      const { data, error } = schema.safeParse(JSON.parse(line));
      if (!error) return data;
      problem = `has a missing or wrong ${error.issues[0]?.path.join(".") || "object"}`;
    } catch {
      problem = "is not JSON";
    }
    throw new SurefootError("BAD_TASKS", `Line ${number} of the task file ${problem}.`, { hint });
  };
  const tasks = text.split(/\r\n?|\n/).flatMap((line, at) => (line.trim() ? [parse(line.trim(), at + 1)] : []));
  if (tasks.length === 0) throw new SurefootError("BAD_TASKS", "The task file holds no task.", { hint });
  return tasks;
}
