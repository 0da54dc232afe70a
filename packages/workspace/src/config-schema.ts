import * as z from "zod/mini";
import { CHECK_KINDS, LEVELS } from "./check-settings.js";
import { DEFAULTS, GUARD_MODES } from "./config.js";
import { REVIEW_POLICIES } from "./run-settings.js";
import { BARRED_CHECKS, FOREMAN_MODES, TIERS } from "./watch-settings.js";

function range(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).check(z.minimum(min, { error }), z.maximum(max, { error }));
}

function wholeNumber(min: number, max: number, fallback: number, description: string) {
  return z._default(range(min, max), fallback).check(z.describe(description));
}

function optional<T extends z.ZodMiniType>(type: T, description: string) {
  return z.optional(type).check(z.describe(description));
}

function list<T extends z.ZodMiniType>(item: T, of: string, description: string) {
  return z._default(z.array(item, { error: `must be a list of ${of}` }), []).check(z.describe(description));
}

function text(pattern: RegExp, error: string) {
  return z.string({ error }).check(z.regex(pattern, { error }));
}

function oneOf<const Words extends readonly string[]>(words: Words) {
  return z.enum(words, { error: `must be one of ${words.join(", ")}` });
}

function patterns(description: string) {
  return list(z.string({ error: "must be a path pattern" }), "path patterns", description);
}

function section<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.strictObject(shape, { error: "must hold keys and values, such as `key: value`" });
}

const ARGV_ERROR = "must be a list of words, such as [npm, test]";
const argv = z
  .array(z.string({ error: "must be a word" }), { error: ARGV_ERROR })
  .check(z.minLength(1, { error: ARGV_ERROR }));
const variable = text(/^[A-Za-z_]\w*$/, "must be a variable's name, with no value");
const port = range(1024, 65_535);
const service = z.union([oneOf(["postgres"]), section({ argv, port })], {
  error: "must be postgres, or have an argv and a port",
});

const runSettings = {
  env: list(variable, "names", "Environment variables to pass in. Needs a grant."),
  files: list(
    text(/\S/, "must be a path"),
    "paths",
    "Ignored files and folders, or absolute paths, to show. Needs a grant.",
  ),
  ports: list(port, "ports", "Ports of this machine's loopback to let through. Needs a grant."),
  services: list(service, "services", "Servers to start in the sandbox. Needs a grant."),
  set: z
    ._default(z.record(variable, z.string({ error: "must be text" }), { error: "must hold `NAME: value` pairs" }), {})
    .check(z.describe("Environment variables with fixed values.")),
  timeoutSeconds: optional(range(1, 86_400), "The longest that one command may take."),
};

const check = section({
  id: text(/\S/, "must be a name"),
  argv,
  kind: z._default(oneOf(CHECK_KINDS), "test"),
  level: optional(oneOf(LEVELS), "The lowest level that runs it. The default depends on its kind."),
  cwd: z._default(text(/^(?!\/|(.*\/)?\.\.(\/|$))/, "must be a folder inside the repository"), "."),
  report: optional(
    z.string({ error: "must be a path pattern" }),
    "The JUnit XML or TAP files that it writes, from cwd.",
  ),
  fix: optional(argv, "The command to suggest when it fails."),
  up: optional(argv, "Runs before it."),
  down: optional(argv, "Runs after it, however it or `up` ended."),
  ...runSettings,
});

const AMOUNT_ERROR = "must be a number, and not negative";
const amount = z.number({ error: AMOUNT_ERROR }).check(z.minimum(0, { error: AMOUNT_ERROR }));
const name = text(/\S/, "must be a name");

function limits(of: string) {
  const shape = {
    minutes: optional(amount, `The most time that workers may take ${of}.`),
    turns: optional(range(0, 2 ** 31), `The most model calls ${of}.`),
    tokens: optional(range(0, 2 ** 48), `The most tokens ${of}, cached ones included.`),
    dollars: optional(amount, `The most money ${of}.`),
  };
  return z.prefault(section(shape), {});
}

function named<T extends z.ZodMiniType>(item: T, description: string) {
  return z
    ._default(z.record(z.string(), item, { error: "must hold names, each with its settings" }), {})
    .check(z.describe(description));
}

const agent = section({
  driver: optional(name, "A built-in agent's name, or acp, command or native."),
  model: z.optional(name),
  argv: optional(argv, "What acp or command starts."),
  endpoint: optional(name, "The OpenAI-compatible URL for native."),
  vendor: optional(name, "Who made its model, where the model's name does not say."),
});

const BAR_ERROR = "must be a number from 0 to 1";
const bar = z
  .number({ error: BAR_ERROR })
  .check(z.minimum(0, { error: BAR_ERROR }), z.maximum(1, { error: BAR_ERROR }));
const ordering = z._default(oneOf(["off", "logged", "ordering"]), "logged");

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
  checks: list(check, "checks", "What verify runs, in place of what it would discover.").check(
    z.refine((checks) => new Set(checks.map(({ id }) => id)).size === checks.length, {
      error: "has two checks with one id",
    }),
  ),
  protected: patterns("Paths that no change may touch without approval, written like lines of .gitignore."),
  require_tests: patterns("Paths in which a passing test has to reach each changed declaration, written the same way."),
  verify: z.prefault(
    section({
      level: z
        ._default(oneOf(LEVELS), DEFAULTS.verify.level)
        .check(z.describe("The level that is run, and that a task must meet.")),
      ...runSettings,
      memoryMegabytes: optional(range(64, 2 ** 22), "The most memory that a check's processes may use together."),
      outputMegabytes: optional(range(1, 400), "The most that one command may print."),
      processes: optional(range(8, 100_000), "The most processes that a check may have at once."),
      onStop: z
        ._default(oneOf(["run", "remind", "off"]), DEFAULTS.verify.onStop)
        .check(z.describe("What to do when an agent stops on a change that is not verified.")),
      stopWaitSeconds: wholeNumber(1, 45, DEFAULTS.verify.stopWaitSeconds, "How long a stop waits for its verdict."),
    }),
    {},
  ),
  guard: z.prefault(
    section({
      mode: z
        ._default(oneOf(GUARD_MODES), DEFAULTS.guard.mode)
        .check(z.describe("What the hooks do. SUREFOOT_GUARD overrides it.")),
      largeFileKilobytes: wholeNumber(
        8,
        1_000_000,
        DEFAULTS.guard.largeFileKilobytes,
        "A whole read of a larger file is denied.",
      ),
      secrets: patterns("More files that an agent may not read, written like lines of .gitignore."),
      readable: patterns("Files that look secret and are not, written the same way."),
    }),
    {},
  ),
  run: z.prefault(
    section({
      attempts: wholeNumber(1, 100, DEFAULTS.run.attempts, "How often a worker may say that it is done."),
      silentSeconds: wholeNumber(
        1,
        86_400,
        DEFAULTS.run.silentSeconds,
        "A worker that prints nothing for this long has hung.",
      ),
      review: z
        ._default(oneOf(REVIEW_POLICIES), DEFAULTS.run.review)
        .check(z.describe("The review that a run needs before it makes its branch.")),
      task: limits("for one task"),
      day: limits("in one day"),
      agents: named(agent, "Workers that --agent and --review can name."),
    }),
    {},
  ),
  scan: z.prefault(
    section({
      exclude: patterns("Paths to report nothing in, written like lines of .gitignore."),
      on: list(name, "rules", "Rules to run that are off by default."),
      off: list(name, "rules", "Rules not to run."),
    }),
    {},
  ),
  sentinel: z.prefault(
    section({
      agent: optional(name, "Who does the paid work: a built-in agent, or one of run.agents."),
      units: wholeNumber(1, 1000, DEFAULTS.sentinel.units, "The most paid tasks in one cycle."),
      jobs: wholeNumber(1, 32, DEFAULTS.sentinel.jobs, "How many may run at once."),
    }),
    {},
  ),
  foreman: z.prefault(
    section({
      mode: z
        ._default(oneOf(FOREMAN_MODES), DEFAULTS.foreman.mode)
        .check(z.describe("What it does in an agent's hooks.")),
      inRuns: z._default(oneOf(FOREMAN_MODES), DEFAULTS.foreman.inRuns).check(z.describe("What it does in task run.")),
      every: wholeNumber(1, 20, DEFAULTS.foreman.every, "It looks after this many tool calls."),
      bars: z.prefault(section(Object.fromEntries(BARRED_CHECKS.map((check) => [check, z.optional(bar)]))), {}),
    }),
    {},
  ),
  judgment: z.prefault(
    section({
      deadlineSeconds: wholeNumber(1, 600, DEFAULTS.judgment.deadlineSeconds, "How long an opinion is waited for."),
      sites: z.prefault(
        section({
          brief: ordering,
          "weakened-test": ordering,
          triage: ordering,
          foreman: z._default(oneOf(TIERS), "logged"),
        }),
        {},
      ),
    }),
    {},
  ),
  prices: named(
    section({
      input: amount,
      output: amount,
      cacheRead: z.optional(amount),
      cacheWrite: z.optional(amount),
      cacheWriteLong: z.optional(amount),
    }),
    "Dollars for a million tokens, by model. These come before the built-in prices.",
  ),
});

export function jsonSchema(): z.core.JSONSchema.BaseSchema {
  return { title: "Surefoot config (.surefoot/config.yaml)", ...z.toJSONSchema(schema, { io: "input" }) };
}
