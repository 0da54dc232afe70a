import type { CommandSpec, OptionSpec } from "../command.js";

export const QUEUE: OptionSpec = {
  flags: "--queue <url>",
  description: "send the work to `bench worker`s through this Redis; a password can go in SUREFOOT_QUEUE_PASSWORD",
};
const JOBS: OptionSpec = {
  flags: "--jobs <n>",
  description: "how many to work on at once here (default: 1)",
  range: [1, 256],
};
const SUITE = { syntax: "<suite>", description: "the suite's YAML file", values: "file" } as const;
const ADMITS = "runs the suite's commands";
const commands = () => import("../commands/bench-campaign.js");

export const CAMPAIGN: readonly CommandSpec[] = [
  {
    name: "bench campaign validate",
    group: "Inspect",
    summary: "check a suite, and admit the tasks whose tests fail before their fix and pass after it",
    details: "Exits 1 if an arm cannot be had with the suite's worker.",
    effect: ADMITS,
    argument: SUITE,
    json: "`name`, `admitted[]` (`id`, `set`, `commit`, `title`), `refused[]` (`id`, `reason`), `arms[]` (`name`, `with`, `invalid`)",
    examples: ["bench campaign validate suite.yaml"],
    load: async () => (await commands()).validate,
  },
  {
    name: "bench campaign plan",
    group: "Inspect",
    summary: "list the runs in their order, and the most that they can cost",
    effect: ADMITS,
    argument: SUITE,
    json: "`name`, `frozen`, `maxDollars` (`null` with no limit), `runs[]`: `id`, `task`, `set`, `arm`, `repeat`",
    examples: ["bench campaign plan suite.yaml"],
    load: async () => (await commands()).plan,
  },
  {
    name: "bench campaign freeze",
    group: "Inspect",
    summary: "pin the suite, its tasks, evaluator and model, and Surefoot itself, by hash",
    effect: ADMITS,
    argument: SUITE,
    json: "`name`, `at`, `tasks[]`, `pins` (`suite`, `tasks`, `evaluator`, `model`, `code`)",
    examples: ["bench campaign freeze suite.yaml"],
    load: async () => (await commands()).freeze,
  },
  {
    name: "bench campaign run",
    group: "Inspect",
    summary: "make the runs that have no result yet",
    details: "Run it again to resume. Exits 1 if an arm is invalid, or a run is left with an infrastructure error.",
    effect: "spends",
    argument: SUITE,
    options: [
      { flags: "--set <set>", description: "only this set's tasks", values: ["dev", "held-out"] },
      { flags: "--dry-run", description: "build and grade each task in each arm, with no agent; it needs no freeze" },
      JOBS,
      QUEUE,
    ],
    json: "as for `status`. With --dry-run: `name`, `dryRun`, `built[]` (`id`, `task`, `arm`, `problem`)",
    examples: ["bench campaign run suite.yaml --dry-run", "bench campaign run suite.yaml --queue redis://10.0.0.5"],
    load: async () => (await commands()).run,
  },
  {
    name: "bench campaign status",
    group: "Inspect",
    summary: "say how far a campaign is",
    argument: SUITE,
    json: "`name`, `running`, `runs` (`planned`, `solved`, `failed`, `invalid`, `error`, `pending`), `arms[]` (`name`, `runs`, `invalid`), `errors[]` (`id`, `reason`)",
    examples: ["bench campaign status suite.yaml"],
    load: async () => (await commands()).status,
  },
  {
    name: "bench campaign report",
    group: "Inspect",
    summary: "print the figures, their intervals and what they support, as Markdown",
    argument: SUITE,
    json: "`name`, `pins`, `scripted`, `runs`, `arms[]`, `caveats[]`, `sets[]` (`name`, `tasks`, `finished`, `arms[]`, `comparisons[]`), `losses[]`, `results[]`",
    examples: ["bench campaign report suite.yaml"],
    load: async () => (await commands()).report,
  },
  {
    name: "bench worker",
    group: "Inspect",
    summary: "take campaign runs and locate shards from a queue, until it is stopped",
    effect: "runs and spends whatever the queue sends",
    options: [
      {
        ...QUEUE,
        description: "the Redis to take jobs from; a password can go in SUREFOOT_QUEUE_PASSWORD",
        required: true,
      },
      JOBS,
      {
        flags: "--repos <dir>",
        description: "a folder of clones, to use in place of those that are sent",
        values: "folder",
      },
      {
        flags: "--lease <seconds>",
        description: "how long a job stays here after this worker falls silent (default: 30)",
        range: [2, 3600],
      },
    ],
    json: "`jobs`: how many it did",
    examples: ["bench worker --queue rediss://queue.example.com:6380"],
    load: async () => (await import("../commands/bench-worker.js")).worker,
  },
];
