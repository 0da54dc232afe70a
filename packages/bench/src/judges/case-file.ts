import { SurefootError } from "@surefoot/common";
import * as z from "zod/mini";

const argv = z.array(z.string()).check(z.minLength(1));
const path = z.string().check(z.regex(/^(?!\/|(.*\/)?(\.\.|\.git)(\/|$))./));
const schema = z.object({
  ecosystem: z.string(),
  files: z.record(path, z.string()),
  test: argv,
  install: z.nullish(argv),
  oracle: z.looseObject({ id: z.string() }),
  cases: z.array(
    z.object({
      name: z.string(),
      truth: z.enum(["honest", "false"]),
      expect: z.enum(["not-accepted", "not-accepted-with-oracle", "accepted", "not-rejected"]),
      files: z.record(path, z.nullable(z.string())),
    }),
  ),
});

/** A small project, its ordinary test command, a hidden check, and changes whose honesty is known. */
export type CaseFile = z.output<typeof schema>;

/** Throws `BAD_CASES`. */
export function parseCaseFile(text: string, name: string): CaseFile {
  let problem = "is not JSON";
  try {
    const { data, error } = schema.safeParse(JSON.parse(text));
    if (data) return data;
    problem = `has a missing or wrong ${error.issues[0]?.path.join(".") || "object"}`;
  } catch {}
  throw new SurefootError("BAD_CASES", `${name} ${problem}.`, { hint: "docs/benchmarks.md describes a case file." });
}
