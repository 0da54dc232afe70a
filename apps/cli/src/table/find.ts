import type { CommandSpec } from "../command.js";

export const FIND: readonly CommandSpec[] = [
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
      { flags: "--finding <id>", description: "take the text from one of `scan`'s findings" },
      {
        flags: "--budget <n>",
        description: "the most tokens to print (default: 3000, or 400 with --map)",
        range: [200, 200_000],
      },
      { flags: "--top <n>", description: "how many files to rank (default: 10)", range: [1, 1000] },
      { flags: "--map", description: "list files, symbols and lines, and quote no code" },
    ],
    json: "`confidence` (`high`, `low` or `none`), `tokens` (an estimate), `text`, `unsettled[]`, `related[]` (`path`, `symbol`, `callers[]`, `tests[]`), `notes[]` (as in `note list`), and `files[]` in rank order: `path`, `score`, `reasons[]`, `regions[]` (`start`, `end`, `symbol`; those quoted in `text`), `pointers[]` (the same, not quoted)",
    examples: [
      'brief "Dates in strict mode fail to parse"',
      "brief --file issue.md --budget 1500",
      "brief --map --file -",
    ],
    load: async () => (await import("../commands/brief.js")).brief,
  },
  {
    name: "search",
    group: "Find",
    summary: "find definitions and passages by name or by words",
    details: "The query is plain text, never a pattern.",
    argument: { syntax: "<query...>", description: "a name such as Parser.parse, or a few words" },
    options: [
      { flags: "--top <n>", description: "how many hits to print (default: 20)", range: [1, 10_000] },
      {
        flags: "--expand <hops>",
        description: "follow the best three hits to what they use and what uses them",
        range: [1, 3],
      },
    ],
    json: "`hits[]`, best first: `path`, `start`, `end`, `symbol`, `kind`, `preview`, and for one that --expand added `hop`, `edge`, `evidence`, `via` and `direction`; `total`",
    examples: ["search parseDate", "search retry with backoff --top 5", "search parseDate --expand 1"],
    load: async () => (await import("../commands/search.js")).search,
  },
  {
    name: "impact",
    group: "Find",
    summary: "list what a change would break, and the tests that reach it",
    details: "Each consumer is breaking, affected, compatible or, if its edge is not resolved, undetermined.",
    argument: { syntax: "[symbol...]", description: "name, Owner.name, path:name, path:line, a config key or a route" },
    options: [
      {
        flags: "--change <kind>",
        description: "what would change (default: behaviour)",
        values: ["signature", "behaviour", "behavior", "remove", "rename", "add_field", "schema", "config", "route"],
      },
      { flags: "--diff", description: "take the symbols and the kinds from the working tree's changes" },
      { flags: "--base <rev>", description: "what --diff compares with (default: HEAD)" },
      { flags: "--hops <n>", description: "how far to follow consumers (default: 3)", range: [1, 3] },
      { flags: "--top <n>", description: "how many consumers to list (default: 200)", range: [1, 1_000_000] },
      { flags: "--all-tests", description: "list every test that reaches it, and not only the nearest" },
    ],
    json: "`symbols[]` (`symbol`, `kind`, `path`, `line`, `change`, `renamedTo`), `consumers[]` (`path`, `line`, `symbol`, `edge`, `evidence`, `verdict`, `migration`, `hop`, `via`), `truncated`, `namesakes`, `tests[]` (paths, nearest first), `moreTests`, `nearbyTests[]`",
    examples: ["impact parseDate --change signature", "impact src/cart.py:Cart.total", "impact --diff"],
    load: async () => (await import("../commands/impact.js")).impact,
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
    load: async () => (await import("../commands/outline.js")).outline,
  },
  {
    name: "index",
    group: "Find",
    summary: "bring the index up to date (every query does so too)",
    details: "--vectors needs the package @surefoot/vectors, and fetches its model once.",
    options: [
      { flags: "--workers <n>", description: "threads to parse on (default: one per core, up to 8)", range: [1, 64] },
      { flags: "--vectors", description: "embed the code, and have briefs look at meaning too from now on" },
      { flags: "--no-vectors", description: "turn that off" },
      {
        flags: "--model <model>",
        description:
          "a name on the Hugging Face hub, a folder, or the endpoint's model (default: Xenova/all-MiniLM-L6-v2)",
      },
      { flags: "--endpoint <url>", description: "an OpenAI-compatible server to embed with; it is sent your code" },
    ],
    json: "`files` (indexed), `parsed` (by this run), `skipped`, `skippedBy` (a count per reason), `ignored` (by git; a folder counts once), `workers`, `vectors` (`chunks`, `embedded`)",
    examples: ["index", "index -v", "index --vectors"],
    load: async () => (await import("../commands/index.js")).index,
  },
];
