import type { CommandSpec, OptionSpec } from "../command.js";
import { UNCONFINED, WORK } from "./run.js";

const SEVERITIES = ["high", "medium", "low"];
const ID = { syntax: "<id>", description: "the finding, or the start of its id" };
const LISTING: readonly OptionSpec[] = [
  { flags: "--severity <level>", description: "only those of at least this severity", values: SEVERITIES },
  { flags: "--rule <names...>", description: "only these rules, even if they are off" },
  { flags: "--top <n>", description: "how many rows to show (default: 20)", range: [1, 1_000_000] },
];
const FINDING = "`id`, `rule`, `severity`, `path`, `line`, `message`, `related[]`, `changes`, `fixable`, `state`";
const findings = () => import("../commands/findings.js");
const sentinel = () => import("../commands/sentinel.js");

export const SENTINEL: readonly CommandSpec[] = [
  {
    name: "scan",
    group: "Find",
    summary: "find dead code, broken links, secrets and more, with no model",
    details: "Exits 1 if --fail-on is met, and 2 if a SARIF file had to be left alone.",
    options: [
      ...LISTING,
      { flags: "--since <rev>", description: "only those that the merge base with this revision does not have" },
      { flags: "--fail-on <level>", description: "exit 1 if one has at least this severity", values: SEVERITIES },
      {
        flags: "--import <files...>",
        description: "take in other tools' SARIF, in place of their earlier results",
        values: "file",
      },
      { flags: "--format <name>", description: "default: text", values: ["text", "sarif"] },
    ],
    json: `\`findings[]\` (all that are open): ${FINDING}; \`hidden\` (\`dismissed\`, \`baseline\`, \`earlier\`), \`closed[]\`, \`rules[]\`, \`couldNotLook[]\` (\`rule\`, \`where\`, \`why\`), \`unread[]\` (\`path\`, \`why\`), \`problems[]\``,
    examples: ["scan", "scan --since origin/main --fail-on medium", "scan --import eslint.sarif --format sarif"],
    load: async () => (await import("../commands/scan.js")).scan,
  },
  {
    name: "findings",
    group: "Find",
    summary: "list the findings, by severity and then by how often their files change",
    options: [
      ...LISTING,
      { flags: "--state <state>", description: "default: open", values: ["open", "dismissed", "baseline", "closed"] },
    ],
    json: `\`total\`, \`findings[]\`: ${FINDING}. A closed one's state is \`fixed\`, \`vanished\` or \`unknown\``,
    examples: ["findings", "findings --state closed"],
    load: async () => (await findings()).list,
  },
  {
    name: "findings show",
    group: "Find",
    summary: "show one finding, with its code and what to do",
    argument: ID,
    json: `${FINDING}, \`reason\`, \`advice\``,
    examples: ["findings show f-1f3c9a20b7"],
    load: async () => (await findings()).show,
  },
  {
    name: "findings dismiss",
    group: "Find",
    summary: "say that a finding needs no work",
    argument: ID,
    options: [
      { flags: "--reason <text>", description: "why" },
      { flags: "--undo", description: "open it again" },
    ],
    json: "`id`, `state`",
    examples: ['findings dismiss f-1f3c9a20b7 --reason "Plugins load it by name"'],
    load: async () => (await findings()).dismiss,
  },
  {
    name: "findings baseline",
    group: "Find",
    summary: "put today's findings in a file, so that scans report only new ones",
    effect: "writes with --apply",
    options: [{ flags: "--apply", description: "write .surefoot/baseline.txt" }],
    json: "`applied`, `path`, `ids[]`",
    examples: ["findings baseline --apply"],
    load: async () => (await findings()).baseline,
  },
  {
    name: "findings about",
    group: "Find",
    summary: "gather what is known about one file",
    argument: { syntax: "<path>", description: "the file", values: "file" },
    json: "`path`, `findings[]`, `closed[]`, `tasks[]` (`id`, `title`, `state`), `verdicts[]` (`at`, `verdict`, `task`, `findings[]`), `notes[]`",
    examples: ["findings about src/cart.js"],
    load: async () => (await import("../commands/about.js")).about,
  },
  {
    name: "fix",
    group: "Run",
    summary: "mend the findings that have a mechanical fix",
    details:
      "It prints a diff. With --apply it runs the checks on a copy, and writes only the fixes that pass them. Exits 1 if a finding that you named was declined.",
    effect: "writes with --apply",
    argument: { syntax: "[id...]", description: "the findings (default: all that it can mend)" },
    options: [
      { flags: "--apply", description: "change the files" },
      { flags: "--skip-checks", description: "do not run the checks first" },
      UNCONFINED,
    ],
    json: "`applied`, `checked`, `diff`, `fixed[]` (`id`, `rule`, `path`, `line`), `declined[]` (the same, and `why`)",
    examples: ["fix", "fix --apply"],
    load: async () => (await import("../commands/fix.js")).fix,
  },
  {
    name: "sentinel",
    group: "Run",
    summary: "do one cycle on the backlog: the free fixes, and then workers for the rest",
    details: "It works on branches, from HEAD. By default it only previews. Exits 2 if something invalid was met.",
    effect: "makes branches with --apply; spends with --spend",
    options: [
      { flags: "--apply", description: "make the branch of free fixes" },
      { flags: "--spend", description: "that, and run workers, within the config's run.day" },
      ...WORK.filter(({ flags }) => !flags.startsWith("--record")),
    ],
    json: "`mode`, `commit`, `findings` (a count), `free` (`findings[]`, `run`), `units[]` (`findings[]`, `rules[]`, `paths[]`, `value`, `isScoped`, `run`: `id`, `state`, `branch`, `spent`), `deferred[]` (`id`, `why`), `problems[]`, `stoppedBy`, `isDry`, `done`",
    examples: ["sentinel", "sentinel --spend --agent <agent>"],
    load: async () => (await sentinel()).cycle,
  },
  {
    name: "sentinel status",
    group: "Run",
    summary: "say whether a cycle is running, what waits, and whether the backlog is done",
    json: "`running`, `done`, `dryCycles`, `cycles`, `last`, `units[]` (`task`, `title`, `state`, `standing`, `branch`, `findings[]`)",
    examples: ["sentinel status"],
    load: async () => (await sentinel()).status,
  },
  {
    name: "sentinel tail",
    group: "Run",
    summary: "print what the latest cycles did",
    options: [
      { flags: "--last <n>", description: "how many lines (default: 20)", range: [1, 1_000_000] },
      { flags: "--follow", description: "go on until the running cycle ends" },
    ],
    json: "`events[]`: `at`, `text`",
    examples: ["sentinel tail --follow"],
    load: async () => (await sentinel()).tail,
  },
  {
    name: "sentinel stop",
    group: "Run",
    summary: "end the running cycle, and keep its work",
    json: "`stopped`",
    examples: ["sentinel stop"],
    load: async () => (await sentinel()).stop,
  },
  {
    name: "sentinel schedule",
    group: "Run",
    summary: "have cron or systemd start a cycle every few hours",
    details:
      "Scheduled cycles make the free fixes. With --spend they also run the worker that --agent or sentinel.agent names.",
    effect: "installs with --apply",
    options: [
      { flags: "--with <scheduler>", description: "default: cron", values: ["cron", "systemd"] },
      { flags: "--every <hours>", description: "default: 6", values: ["1", "2", "3", "4", "6", "8", "12", "24"] },
      { flags: "--spend", description: "let the cycles spend" },
      { flags: "--remove", description: "take the entry out" },
      { flags: "--apply", description: "make the change" },
    ],
    json: "`applied`, `with`, `name`, `cronLine`, `files`",
    examples: ["sentinel schedule --every 12 --spend --apply"],
    load: async () => (await sentinel()).schedule,
  },
];
