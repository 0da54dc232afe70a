import type { CommandSpec, OptionSpec } from "../command.js";
import { TASK_TERMS } from "./prove.js";

const TASK = { syntax: "<id>", description: "the task" };
export const UNCONFINED: OptionSpec = {
  flags: "--unconfined",
  description: "use no sandbox and no fence; the record says so",
};
const limit = (name: string, what: string, decimal = false): OptionSpec => ({
  ...{ flags: `--max-${name} <n>`, description: `the most ${what} for a task`, decimal },
  range: [0, 1_000_000_000_000],
});

export const WORK: readonly OptionSpec[] = [
  {
    flags: "--agent <name>",
    description: "a coding agent, as `wire` names it; or acp, command, native, or one from the config",
  },
  { flags: "--model <name>", description: "its model (default: the agent's own, or an endpoint's only one)" },
  { flags: "--command <words>", description: "what acp or command starts; a word may be {prompt} or {promptFile}" },
  { flags: "--endpoint <url>", description: "the OpenAI-compatible URL for native; a key goes in SUREFOOT_MODEL_KEY" },
  {
    flags: "--attempts <n>",
    description: "how often the worker may say that it is done (default: 3)",
    range: [1, 100],
  },
  limit("minutes", "time that workers may take", true),
  limit("turns", "model calls"),
  limit("tokens", "tokens, cached ones included,"),
  limit("dollars", "money", true),
  { flags: "--review <agent>", description: "have this agent review the accepted change" },
  { flags: "--review-model <name>", description: "the reviewer's model" },
  {
    flags: "--record <dir>",
    description: "keep all that passes to and from each agent here, unredacted",
    values: "folder",
  },
  UNCONFINED,
];
const RUN_JSON =
  "`id`, `state`, `cause`, `why`, `hint`, `branch`, `commit`, `record`, `gate`, `worktree`, `attempts`, `verdict`, `findings[]`, `sessions[]` (`agent`, `model`, `ending`, `hooks`, `confinement`, `said`, `recording`), `review`, `spent` (`minutes`, `turns`, `tokens`, `dollars`), `limits`";
const EXITS =
  "Exits 0 for accepted, 1 for failed, over-budget or cancelled, 2 for error or inconclusive, and 3 if a person is needed.";
const commands = () => import("../commands/run.js");
const recordings = () => import("../commands/recording.js");

export const RUN: readonly CommandSpec[] = [
  {
    name: "task create",
    group: "Run",
    summary: "make a task for a worker, apart from your checkout",
    options: TASK_TERMS.map((option) => ({ ...option, required: false })),
    details: "It needs --title, or --file, whose first line is then the title.",
    json: "as for `task start`",
    examples: ["task create --file issue.md --scope src tests"],
    load: async () => (await commands()).create,
  },
  {
    name: "task run",
    group: "Run",
    summary: "have a worker do a task in its own worktree, until it is proved",
    details: `Running it again takes it on from where it stands, with the same worker. ${EXITS}`,
    effect: "spends; makes a branch",
    argument: TASK,
    options: WORK,
    json: RUN_JSON,
    examples: ["task run t-1 --agent <agent> --max-dollars 2", "task run t-1 --endpoint http://localhost:8080/v1"],
    load: async () => (await commands()).run,
  },
  {
    name: "task retry",
    group: "Run",
    summary: "give a task its attempts anew, in the same worktree",
    details: `It refuses an accepted task. ${EXITS}`,
    effect: "spends; makes a branch",
    argument: TASK,
    options: [{ flags: "--reason <text>", description: "why, which the worker is told", required: true }, ...WORK],
    json: "as for `task run`",
    examples: ['task retry t-1 --reason "The fault is in the parser"'],
    load: async () => (await commands()).run,
  },
  {
    name: "task cancel",
    group: "Run",
    summary: "stop a task's run, and keep its work",
    argument: TASK,
    json: "as for `task run`",
    examples: ["task cancel t-1"],
    load: async () => (await commands()).cancel,
  },
  {
    name: "task diff",
    group: "Run",
    summary: "print a task's change, with secrets redacted",
    argument: TASK,
    options: [{ flags: "--name-only", description: "print only the paths" }],
    json: "`id`, `changed[]`, `diff`",
    examples: ["task diff t-1"],
    load: async () => (await commands()).diff,
  },
  {
    name: "task apply",
    group: "Run",
    summary: "merge an accepted task into your branch, if the merged tree is accepted too",
    details: "Exits 1 for a conflict, and otherwise as `verify` does.",
    effect: "moves your branch",
    argument: TASK,
    options: [UNCONFINED],
    json: "`id`, `state` (`applied`, `already-applied`, `conflict` or `refused`), `branch`, `into`, `commit`, `conflicts[]`, `needsInstall`, `verification`",
    examples: ["task apply t-1"],
    load: async () => (await commands()).apply,
  },
  {
    name: "task clean",
    group: "Run",
    summary: "remove the worktrees and branches whose work is merged",
    details: "One with uncommitted or unmerged work is kept, and named.",
    effect: "removes with --apply",
    argument: { syntax: "[id...]", description: "the tasks (default: all)" },
    options: [
      { flags: "--force", description: "remove the named tasks' worktrees whatever they hold" },
      { flags: "--apply", description: "remove them" },
    ],
    json: "`applied`, `removed[]` and `kept[]`: `id`, `worktree`, `branch`, `kept` (why)",
    examples: ["task clean", "task clean --apply"],
    load: async () => (await commands()).clean,
  },
  {
    name: "plan",
    group: "Run",
    summary: "have a model split a requirement into steps, and run them",
    details:
      "A sound plan is kept, so --apply runs the one that you saw, and takes it on after a stop. Exits 1 for a plan that is refused, and otherwise as `task run` does.",
    effect: "spends; runs with --apply",
    argument: { syntax: "[requirement...]", description: "what is wanted" },
    options: [
      { flags: "--file <file>", description: "read it from a file; - reads standard input", values: "file" },
      { flags: "--apply", description: "run the steps" },
      { flags: "--fresh", description: "ask for a new plan" },
      { flags: "--jobs <n>", description: "how many steps may run at once (default: 4)", range: [1, 32] },
      ...TASK_TERMS.filter(({ flags }) => /^--(oracle|config) /.test(flags)),
      ...WORK,
    ],
    json: "`id`, `state` (`proposed`, `refused`, or a run's), `requirement`, `base`, `problems[]`, `steps[]` (`title`, `description`, `scope[]`, `level`, `dependsOn[]`, `after[]`, `run`), `whole` (the run that proves them together)",
    examples: ['plan "Add coupons to the cart and the invoice" --agent <agent>'],
    load: async () => (await import("../commands/plan.js")).plan,
  },
  {
    name: "recording redact",
    group: "Run",
    summary: "print a recording without its secrets and home paths",
    effect: "writes with --out",
    argument: { syntax: "<file>", description: "the recording", values: "file" },
    options: [{ flags: "--out <file>", description: "write it here", values: "file" }],
    json: "`frames`, `changed`, and `out` or else `text`",
    examples: ["recording redact t-1.ndjson --out clean.ndjson"],
    load: async () => (await recordings()).redact,
  },
  {
    name: "recording replay",
    group: "Run",
    summary: "print the events that a recording gives, with no agent installed",
    argument: { syntax: "<file>", description: "the recording", values: "file" },
    json: "`argv[]`, `sent[]`, `events[]`",
    examples: ["recording replay clean.ndjson"],
    load: async () => (await recordings()).replay,
  },
  {
    name: "recording parity",
    group: "Run",
    summary: "compare what this build and another make of recordings",
    details: "Exits 1 on a difference that is not allowed, and on an allowance that covers none.",
    argument: { syntax: "<file...>", description: "the recordings", values: "file" },
    options: [
      { flags: "--against <words>", description: "the command that starts the other build", required: true },
      {
        flags: "--allow <file>",
        description: "YAML: `allow`, a list of `at`, `reason` and optionally `recording`",
        values: "file",
      },
    ],
    json: "`ok`, `differences[]` and `allowed[]` (`recording`, `at`, `theirs`, `ours`), `idle[]`",
    examples: ['recording parity *.ndjson --against "node ../main/apps/cli/dist/surefoot.cjs"'],
    load: async () => (await recordings()).parity,
  },
];
