import * as z from "zod/mini";
import { DEFAULTS } from "./config.js";

function wholeNumber(min: number, max: number, fallback: number, description: string) {
  const error = `must be a whole number from ${min} to ${max}`;
  const number = z.int({ error }).check(z.minimum(min, { error }), z.maximum(max, { error }));
  return z._default(number, fallback).check(z.describe(description));
}

function patterns(description: string) {
  const list = z.array(z.string({ error: "must be a path pattern" }), { error: "must be a list of path patterns" });
  return z._default(list, []).check(z.describe(description));
}

function section<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.strictObject(shape, { error: "must hold keys and values, such as `key: value`" });
}

export const schema = section({
  index: z.prefault(
    section({
      exclude: patterns("Paths to leave out of the index, written like lines of .gitignore."),
      include: patterns("Paths to index even though they look generated or minified, written the same way."),
      maxFileKilobytes: wholeNumber(1, 8192, DEFAULTS.index.maxFileKilobytes, "Larger files are skipped."),
    }),
    {},
  ),
  brief: z.prefault(
    section({
      budget: wholeNumber(200, 200_000, DEFAULTS.brief.budget, "The most tokens that a brief may take."),
      top: wholeNumber(1, 1000, DEFAULTS.brief.top, "How many files a brief ranks."),
    }),
    {},
  ),
});

export function jsonSchema(): z.core.JSONSchema.BaseSchema {
  return { title: "Surefoot config (.surefoot/config.yaml)", ...z.toJSONSchema(schema, { io: "input" }) };
}
