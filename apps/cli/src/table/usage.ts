import type { CommandSpec, OptionSpec } from "../command.js";

const SINCE: OptionSpec = {
  flags: "--since <when>",
  description: "from this date or time, or for the last 12h, 7d or 2w",
};
const ALL: OptionSpec = { flags: "--all", description: "every repository, and not only this one" };
const PRICES: OptionSpec = {
  flags: "--prices <file>",
  description: "a config file whose `prices` come first",
  values: "file",
};
const TOP: OptionSpec = {
  flags: "--top <n>",
  description: "how many rows to show (default: 20)",
  range: [1, 1_000_000],
};
const FIGURES =
  "`conversations`, `calls`, `input` (uncached), `output`, `cacheRead`, `cacheWrite`, `cacheShare`, `dollars`, `unpriced` (the calls that `dollars` leaves out)";
const conduct = () => import("../commands/usage-conduct.js");

export const USAGE: readonly CommandSpec[] = [
  {
    name: "usage",
    group: "Inspect",
    summary: "add up tokens and cost, from the agents' own transcripts",
    details: "Nothing leaves the machine.",
    options: [
      {
        flags: "--by <what>",
        description: "what a row is (default: day)",
        values: ["day", "model", "agent", "conversation", "task", "folder", "length"],
      },
      ...[SINCE, ALL, PRICES, TOP],
      { flags: "--csv", description: "print every row as CSV" },
    ],
    json: `\`totals\`, and \`rows[]\` and \`byLength[]\` with a \`key\`: ${FIGURES}; \`leftOut\` (\`unpricedModels[]\`, \`unrecorded[]\`), \`prices\` (\`source\`, \`version\`, \`date\`), \`reading\` (\`files\`, \`changed\`, \`unreadable[]\`, and lines: \`read\`, \`other\`, \`damaged\`, \`tooLong\`)`,
    examples: ["usage", "usage --all --by model --since 7d", "usage --by conversation --csv"],
    load: async () => (await import("../commands/usage.js")).usage,
  },
  {
    name: "usage outputs",
    group: "Inspect",
    summary: "list the tool outputs that cost most",
    options: [SINCE, ALL, PRICES, TOP],
    json: "`outputs[]`: `what`, `agent`, `conversation`, `turn`, `tokens`, `carried` (the later calls that were sent it), `dollars`",
    examples: ["usage outputs --since 7d"],
    load: async () => (await conduct()).outputs,
  },
  {
    name: "usage waste",
    group: "Inspect",
    summary: "find conversations that went round in circles, or cost more than they had to",
    options: [SINCE, TOP],
    json: "`threads`, `signals[]` (`rule`, `state`: `found`, `none` or `unknown`, `threads`, `median`, `bar`), `findings[]` (`rule`, `value`, `message`, `advice`, `agent`, `conversation`, `child`, `path`, `turns[]`, `at`, `tokens`)",
    examples: ["usage waste"],
    load: async () => (await conduct()).waste,
  },
  {
    name: "usage savings",
    group: "Inspect",
    summary: "show what Surefoot kept out of windows, less what it put in",
    options: [SINCE],
    json: "`conversations`, `net`, `netMeasured`, `observed`, `lines[]` (`item`, `basis`: `measured` or `estimated`, `count`, `tokens`)",
    examples: ["usage savings"],
    load: async () => (await conduct()).savings,
  },
  {
    name: "usage uptake",
    group: "Inspect",
    summary: "show which of Surefoot's parts agents used, and whether briefs held what they edited",
    options: [SINCE],
    json: "`conversations`, `without`, `surfaces[]` (`surface`, `when`, `chances`, `used`, `share`), `briefs` (`conversations`, `heldAll`, `files`, `held`)",
    examples: ["usage uptake"],
    load: async () => (await conduct()).uptake,
  },
  {
    name: "sieve replay",
    group: "Guard",
    summary: "run the tool outputs of old transcripts through the sieve",
    details: "It needs no wiring, and changes nothing.",
    options: [SINCE, ALL],
    json: "`threads`, and in all and for `programs[]`: `outputs`, `shortened`, `before`, `after` (characters)",
    examples: ["sieve replay --all"],
    load: async () => (await conduct()).sieve,
  },
];
