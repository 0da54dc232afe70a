import { SurefootError } from "@surefoot/common";
import { parseYamlFile } from "@surefoot/workspace/internal/yaml";
import * as z from "zod/mini";

export const TREATMENTS = ["brief", "guard", "foreman", "proof"] as const;
export const MAX_TASKS = 1000;

const HINT = "docs/campaigns.md has an example, and every key.";
const MAP = { error: "must be a map of keys" };

const text = z.string({ error: "must be text" }).check(z.trim(), z.minLength(1, { error: "must not be empty" }));
const name = text.check(
  z.toLowerCase(),
  z.normalize(),
  z.regex(/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,59}$/u, { error: "must be up to 60 letters, digits, spaces and dashes" }),
);
const argv = z
  .array(z.string({ error: "must be text" }), { error: "must be a list of words" })
  .check(z.minLength(1, { error: "must name a program" }));
const whole = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).check(z.minimum(least, { error }), z.maximum(most, { error }));
};
const amount = z.optional(z.number({ error: "must be a number" }).check(z.positive({ error: "must be over 0" })));
const SHARE = { error: "must be a number from 0 to 1" };

const arm = z.strictObject(
  {
    name,
    with: z._default(
      z.array(z.enum(TREATMENTS, { error: `must be one of ${TREATMENTS.join(", ")}` }), { error: "must be a list" }),
      [],
    ),
  },
  MAP,
);

const schema = z.strictObject(
  {
    name,
    seed: z._default(whole(0, 2 ** 31 - 1), 1),
    repeats: z._default(whole(1, 100), 3),
    heldOut: z._default(z.number(SHARE).check(z.minimum(0, SHARE), z.maximum(1, SHARE)), 0.5),
    scripted: z.optional(z.boolean({ error: "must be true or false" })),
    tasks: z.strictObject(
      { repository: z._default(text, "."), file: z.optional(text), history: z.optional(whole(1, MAX_TASKS)) },
      MAP,
    ),
    worker: z.strictObject(
      { agent: z.optional(text.check(z.toLowerCase())), model: z.optional(text), argv: z.optional(argv) },
      MAP,
    ),
    arms: z._default(
      z
        .array(arm, { error: "must be a list" })
        .check(z.minLength(2, { error: "must be two or more" }), z.maxLength(16, { error: "must be 16 at most" })),
      [
        { name: "bare", with: [] },
        { name: "surefoot", with: [...TREATMENTS] },
      ],
    ),
    limits: z.prefault(
      z.strictObject(
        { attempts: z._default(whole(1, 20), 3), minutes: amount, turns: amount, tokens: amount, dollars: amount },
        MAP,
      ),
      {},
    ),
    evaluator: z.strictObject(
      {
        install: z._default(z.array(argv, { error: "must be a list of commands" }), []),
        test: argv,
        expectOutput: z.optional(text),
        timeoutSeconds: z._default(whole(1, 86_400), 600),
      },
      MAP,
    ),
  },
  MAP,
);

export type Suite = z.output<typeof schema>;
export type Arm = Suite["arms"][number];

export const suiteJsonSchema = (): object => z.toJSONSchema(schema, { io: "input" });

/** Throws `BAD_SUITE`, naming the line and the key. */
export function parseSuite(yaml: string, file: string): Suite {
  const suite = parseYamlFile(yaml, { name: file, schema, code: "BAD_SUITE", hint: HINT });
  const { tasks, worker, arms } = suite;
  const twice = arms.find((one, at) => arms.findIndex((other) => other.name === one.name) !== at);
  const fault =
    (Boolean(tasks.file) === Boolean(tasks.history) && "tasks needs one of file and history") ||
    (!worker.argv && !worker.agent && "worker needs an agent or an argv") ||
    (!worker.argv && !worker.model && "worker needs a model, since an agent's default may change") ||
    (twice && `two arms are named ${twice.name}`);
  if (fault) throw new SurefootError("BAD_SUITE", `${file}: ${fault}.`, { hint: HINT });
  return {
    ...suite,
    arms: arms.map((one) => ({ ...one, with: TREATMENTS.filter((each) => one.with.includes(each)) })),
  };
}
