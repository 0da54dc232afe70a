import type { CommandSpec, OptionSpec } from "./command.js";

export const DESCRIPTION = "Finds the code an issue needs, with no model call. Works beside any coding agent.";

export const GLOBAL_OPTIONS: readonly OptionSpec[] = [
  { flags: "-C <dir>", description: "run as if started in this folder", values: "folder" },
  { flags: "--json", description: "print the result, or the error, as JSON" },
  {
    flags: "--data <dir>",
    description: "keep indexes here (default: SUREFOOT_DATA, else the platform's data folder)",
    values: "folder",
  },
  { flags: "-q, --quiet", description: "print no progress" },
  { flags: "-v, --verbose", description: "print timings, and the causes of errors" },
];

/** What the first words of two-word commands stand for. */
export const FAMILIES: Readonly<Record<string, string>> = {
  config: "show the settings and their schema",
  bench: "measure Surefoot on real work",
};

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

export const COMMANDS: readonly CommandSpec[] = [
  {
    name: "brief",
    group: "Find",
    summary: "turn an issue's text into the code to change",
    details:
      "Prints Markdown for an agent: ranked files with reasons, the best regions quoted whole, and what is not settled.",
    argument: { syntax: "[text...]", description: "the issue: a title, a bug report or a stack trace" },
    options: [
      {
        flags: "--file <file>",
        description: "read the text from a file, or from standard input with -",
        values: "file",
      },
      {
        flags: "--budget <n>",
        description: "the most tokens to print (default: 3000, or 400 with --map)",
        range: [200, 200_000],
      },
      { flags: "--top <n>", description: "how many files to rank (default: 10)", range: [1, 1000] },
      { flags: "--map", description: "list files, symbols and lines, and quote no code" },
    ],
    json: "`confidence` (`high`, `low` or `none`), `tokens` (an estimate), `text`, `unsettled[]`, and `files[]` in rank order: `path`, `score`, `reasons[]`, `regions[]` (`start`, `end`, `symbol`; those quoted in `text`), `pointers[]` (the same, not quoted)",
    examples: [
      'brief "Dates in strict mode fail to parse"',
      "brief --file issue.md --budget 1500",
      "brief --map --file -",
    ],
    load: async () => (await import("./commands/brief.js")).brief,
  },
  {
    name: "search",
    group: "Find",
    summary: "find definitions and passages by name or by words",
    details: "The query is plain text, never a pattern.",
    argument: { syntax: "<query...>", description: "a name such as Parser.parse, or a few words" },
    options: [{ flags: "--top <n>", description: "how many hits to print (default: 20)", range: [1, 10_000] }],
    json: "`hits[]`, best first: `path`, `start`, `end`, `symbol`, `kind`, `preview`; `total`",
    examples: ["search parseDate", "search retry with backoff --top 5"],
    load: async () => (await import("./commands/search.js")).search,
  },
  {
    name: "outline",
    group: "Find",
    summary: "list what a file defines, with line numbers",
    argument: { syntax: "<file>", description: "a file of the repository", values: "file" },
    options: [
      { flags: "--top <n>", description: "how many definitions to print (default: 500)", range: [1, 1_000_000] },
    ],
    json: "`path`, `language`, `total`, `symbols[]`: `name`, `kind`, `owner`, `depth`, `start`, `end`",
    examples: ["outline src/parser.ts"],
    load: async () => (await import("./commands/outline.js")).outline,
  },
  {
    name: "index",
    group: "Find",
    summary: "bring the index up to date (every query does so too)",
    options: [
      { flags: "--workers <n>", description: "threads to parse on (default: one per core, up to 8)", range: [1, 64] },
    ],
    json: "`files` (indexed), `parsed` (by this run), `skipped`, `skippedBy` (a count per reason), `ignored` (by git; a folder counts once), `workers`",
    examples: ["index", "index -v"],
    load: async () => (await import("./commands/index.js")).index,
  },
  {
    name: "doctor",
    group: "Inspect",
    summary: "check the runtime, git, the data folder and the index",
    details: "Exits 0 if all is well, 1 for warnings and 2 for failures.",
    json: "`status` (`ok`, `warning` or `failure`), `checks[]`: `name`, `status`, `message`, `hint`",
    examples: ["doctor"],
    load: async () => (await import("./commands/doctor.js")).doctor,
  },
  {
    name: "config show",
    group: "Inspect",
    summary: "print the settings in force, and where they come from",
    json: "`file` (or `null`), `root`, `dataFolder`, `config`",
    examples: ["config show"],
    load: async () => (await import("./commands/config.js")).show,
  },
  {
    name: "config schema",
    group: "Inspect",
    summary: "print the JSON Schema of .surefoot/config.yaml",
    examples: ["config schema"],
    load: async () => (await import("./commands/config.js")).schema,
  },
  {
    name: "bench locate",
    group: "Inspect",
    summary: "score the ranking on tasks whose fixes are known",
    details:
      "Ranks each task at its own commit, beside plain BM25 and grep-and-open, and lists the tasks that Surefoot loses.",
    options: [...TASK_FILE, { flags: "--from-history", description: "make tasks from this repository's own commits" }],
    json: "`tasks`, `groups[]` (`name`, `tasks`, `arms`), `losses[]`, `notRun[]`, `results[]`",
    examples: ["bench locate --from-history", "bench locate --tasks tasks.jsonl --repos clones"],
    load: async () => (await import("./commands/bench-locate.js")).locate,
  },
  {
    name: "bench fit",
    group: "Inspect",
    summary: "fit the ranker's weights, and score them on held-out repositories",
    effect: "writes with --out",
    options: [...TASK_FILE, { flags: "--out <file>", description: "write the fitted model here", values: "file" }],
    json: "`model`, `folds`, `heldOut[]`, `confidence`, `refused`, `notRun[]`",
    examples: ["bench fit --tasks tasks.jsonl --repos clones --out model.json"],
    load: async () => (await import("./commands/bench-fit.js")).fit,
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
    load: async () => (await import("./commands/bench-speed.js")).speed,
  },
  {
    name: "completion",
    group: "Inspect",
    summary: "print a shell's completion script",
    details:
      "Load it from your shell's start-up file: `source <(surefoot completion bash)`, the same for zsh after `compinit`, or `surefoot completion fish | source`.",
    argument: { syntax: "<shell>", description: "bash, zsh or fish", values: ["bash", "zsh", "fish"] },
    json: "`shell`, `script`",
    examples: ["completion zsh"],
    load: async () => (await import("./commands/completion.js")).completion,
  },
];
