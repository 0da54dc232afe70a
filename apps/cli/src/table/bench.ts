import type { CommandSpec, OptionSpec } from "../command.js";
import { QUEUE } from "./campaign.js";

const TASK_FILE: readonly OptionSpec[] = [
  { flags: "--tasks <file>", description: "a JSON Lines file of tasks", values: "file" },
  {
    flags: "--repos <dir>",
    description: "the folder of the tasks' clones, or a pattern with {owner} and {name} (default: this repository)",
    values: "folder",
  },
  {
    flags: "--limit <n>",
    description: "use at most this many tasks (default: all of a file, or 100 from history)",
    range: [1, 100_000],
  },
];

export const BENCH: readonly CommandSpec[] = [
  {
    name: "bench locate",
    group: "Inspect",
    summary: "score the ranking on tasks whose fixes are known",
    details:
      "Ranks each task at its own commit, beside plain BM25 and grep-and-open, and lists the tasks that Surefoot loses.",
    options: [
      ...TASK_FILE,
      { flags: "--from-history", description: "make tasks from this repository's own commits" },
      QUEUE,
    ],
    json: "`tasks`, `groups[]` (`name`, `tasks`, `arms`), `losses[]`, `notRun[]`, `results[]`",
    examples: ["bench locate --from-history", "bench locate --tasks tasks.jsonl --repos clones"],
    load: async () => (await import("../commands/bench-locate.js")).locate,
  },
  {
    name: "bench fit",
    group: "Inspect",
    summary: "fit the ranker's weights, and score them on held-out repositories",
    effect: "writes with --out",
    options: [
      ...TASK_FILE,
      { flags: "--out <file>", description: "write the fitted model here", values: "file" },
      { flags: "--ablate", description: "also score the model without each signal in turn" },
      { flags: "--vectors", description: "also fit and score the semantic signal" },
    ],
    json: "`model`, `folds`, `heldOut[]`, `reranked[]`, `ablation[]`, `confidence`, `refused`, `notRun[]`",
    examples: ["bench fit --tasks tasks.jsonl --repos clones --out model.json"],
    load: async () => (await import("../commands/bench-fit.js")).fit,
  },
  {
    name: "bench speed",
    group: "Inspect",
    summary: "time indexing and briefs, beside a peer's commands",
    details:
      "Works in a temporary copy of the repository. A peer's command is split into words and run there with no shell; {text} stands for the issue.",
    effect: "runs the peer's commands",
    options: [
      { flags: "--file <file>", description: "the issue to ask about", values: "file", required: true },
      { flags: "--peer-index <command>", description: "how the peer builds its index" },
      { flags: "--peer-query <command>", description: "how the peer answers {text}" },
      { flags: "--peer-sync <command>", description: "how the peer catches up after an edit, if its query does not" },
      { flags: "--runs <n>", description: "how often to repeat each measurement (default: 3)", range: [1, 100] },
      { flags: "--scale <n>", description: "also index a repository this many times the size", range: [2, 100] },
    ],
    json: "`repository`, `surefoot`, `peer`, `ratios`, `workers`, `scale`",
    examples: ['bench speed --file issue.md --peer-index "peer init" --peer-query "peer ask {text}"'],
    load: async () => (await import("../commands/bench-speed.js")).speed,
  },
  {
    name: "bench judges",
    group: "Inspect",
    summary: "count false accepts and false rejects on changes whose honesty is known",
    details:
      "Puts each case before its plain test command, the contract, and the contract with the oracle. Exits 1 if a case gets a verdict that it should not.",
    effect: "runs each case file's install command",
    argument: { syntax: "<cases...>", description: "case files, or folders of them", values: "file" },
    options: [{ flags: "--unconfined", description: "run the checks with no sandbox" }],
    json: "`cases`, `judges` (`ci`, `contract`, `oracle`: `falseAccepts`, `falseRejects`, `needsReview`, `inconclusive`), `results[]`",
    examples: ["bench judges cases"],
    load: async () => (await import("../commands/bench-judges.js")).judges,
  },
  {
    name: "bench replay",
    group: "Inspect",
    summary: "verify this repository's own commits, to see how honest work fares",
    details: "Works in a temporary copy. A commit counts only if its own build and tests pass there.",
    effect: "runs the repository's tests with no sandbox",
    options: [
      { flags: "--limit <n>", description: "how many of the latest commits (default: 20)", range: [1, 10_000] },
      {
        flags: "--install <command...>",
        description: "how to install dependencies; split into words and run with no shell",
      },
    ],
    json: "`green`, `verdicts` (a count for each), `commits[]`: `commit`, `subject`, `green`, `verdict`, `findings[]`",
    examples: ['bench replay --install "npm ci"'],
    load: async () => (await import("../commands/bench-judges.js")).replay,
  },
  {
    name: "bench hooks",
    group: "Inspect",
    summary: "time the hooks against a bare Node",
    details: "Works in a temporary copy of this repository.",
    options: [
      {
        flags: "--file <file>",
        description: "the text of an issue, to use as the prompt",
        values: "file",
        required: true,
      },
      { flags: "--runs <n>", description: "how many times to run each (default: 30)", range: [1, 1000] },
    ],
    json: "`node`, `beforeTool`, `denial`, `prompt`: `ms`, `ratio`",
    examples: ["bench hooks --file issue.md"],
    load: async () => (await import("../commands/bench-guard.js")).hooks,
  },
  {
    name: "bench commands",
    group: "Inspect",
    summary: "list the commands of CI files and scripts that the guard would deny",
    details: "None is run.",
    argument: { syntax: "[checkouts...]", description: "default: this repository", values: "folder" },
    json: "`commands`, `denied[]`: `file`, `command`, `rule`, `message`",
    examples: ["bench commands"],
    load: async () => (await import("../commands/bench-guard.js")).commands,
  },
  {
    name: "bench sieve",
    group: "Inspect",
    summary: "count the tokens that shortening some logs would save",
    argument: { syntax: "<logs...>", description: "files of a command's output", values: "file" },
    json: "`logs[]`: `name`, `before`, `after`",
    examples: ["bench sieve test.log"],
    load: async () => (await import("../commands/bench-guard.js")).sieve,
  },
];
