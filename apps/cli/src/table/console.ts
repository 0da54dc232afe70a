import type { CommandSpec } from "../command.js";

export const CONSOLE: readonly CommandSpec[] = [
  {
    name: "status",
    group: "Inspect",
    summary: "show the tree, its verdict, tasks, gates and the index",
    options: [{ flags: "--watch", description: "show it again whenever it changes; with --json, one object a line" }],
    json: "`root`, `tree` (`id`, `branch`, `head`, `uncommitted`, `proved`, `problem`), `verdict` (`verdict`, `tree`, `stale`, `caveat`, `findings[]`; or `null`), `chain` (`ok`, `records`, `problem`), `tasks[]` and `gates[]` (the newest that are open or ready to apply), `counts`, `day` (`spent`, `limits`), `index`",
    examples: ["status", "status --watch"],
    load: async () => (await import("../commands/status.js")).status,
  },
  {
    name: "console",
    group: "Inspect",
    summary: "serve a local page of tasks, proofs and spending",
    details:
      "It prints one line with its link, and serves until it is stopped. The link holds a token for this launch.",
    effect: "writes with --export",
    options: [
      {
        flags: "--port <n>",
        description: "0 picks a free one (default: 7323, or a free one if that is taken)",
        range: [0, 65_535],
      },
      { flags: "--no-open", description: "do not open a browser, as it does from a terminal" },
      { flags: "--export <task>", description: "write one task's report as a single HTML file, and serve nothing" },
      {
        flags: "--out <file>",
        description: "where to write it (default: the data folder, which leaves the tree as it is)",
        values: "file",
      },
    ],
    json: "`url`, `port`, `token`. With --export: `id`, `file`",
    examples: ["console", "console --export t-1 --out ../report.html"],
    load: async () => (await import("../commands/console.js")).console,
  },
];
