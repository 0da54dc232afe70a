import type { CommandSpec, OptionSpec } from "../command.js";

const APPLY: OptionSpec = { flags: "--apply", description: "make the changes" };
const WHERE: readonly OptionSpec[] = [
  { flags: "--agent <ids...>", description: "only these agents, by the names that `wire status` lists" },
  { flags: "--local", description: "use your own settings for this project, which are not committed" },
  { flags: "--user", description: "use your settings for all projects" },
  APPLY,
];
const CHANGES = "`applied`, `changes[]` (`path`, `action`, `diff`), `problems[]` (`path`, `why`)";

export const GUARD: readonly CommandSpec[] = [
  {
    name: "wire",
    group: "Guard",
    summary: "put Surefoot inside the coding agents that it finds",
    details:
      "Adds hooks, the MCP server, a skill and a few lines of instructions to the project's shared settings. With --apply, it also lets the hooks run this repository's checks. Exits 2 if a file had to be left untouched.",
    effect: "writes with --apply",
    argument: {
      syntax: "[status]",
      description: "show how each agent is wired, and change nothing",
      values: ["status"],
    },
    options: [
      ...WHERE,
      { flags: "--plugin", description: "wire no agent: only write the launcher and give consent, as a plugin needs" },
    ],
    json: `${CHANGES}, \`agents[]\`, \`launcher\`, \`consent\`, \`remarks[]\`. For \`status\`, \`agents[]\`: \`id\`, \`detected\`, \`wirings[]\`, \`problems[]\``,
    examples: ["wire", "wire --apply", "wire --user --apply", "wire status"],
    load: async () => (await import("../commands/wire.js")).wire,
  },
  {
    name: "unwire",
    group: "Guard",
    summary: "take Surefoot's entries out of the agents' settings",
    effect: "writes with --apply",
    options: WHERE,
    json: `${CHANGES}, \`agents[]\`, \`consent\`, \`remarks[]\``,
    examples: ["unwire --apply"],
    load: async () => (await import("../commands/wire.js")).unwire,
  },
  {
    name: "uninstall",
    group: "Guard",
    summary: "unwire every project and your own settings, and remove the launcher",
    effect: "writes with --apply",
    options: [
      { flags: "--purge", description: "also delete all of Surefoot's data, with its evidence, notes and keys" },
      APPLY,
    ],
    json: `${CHANGES}, \`removed[]\``,
    examples: ["uninstall", "uninstall --purge --apply"],
    load: async () => (await import("../commands/wire.js")).uninstall,
  },
  {
    name: "guard explain",
    group: "Guard",
    summary: "show what the guard makes of a shell command",
    details: "Nothing is run. Exits 1 if it would be denied.",
    argument: { syntax: "<command...>", description: "the command, in quotes, or - to read it from standard input" },
    options: [{ flags: "--mode <mode>", description: "in place of the mode in force", values: ["standard", "strict"] }],
    json: "`decision` (`deny` or `none`), `mode`, `denial` (`rule`, `message`, `remedy`, `command`; or `null`), `runs[]`, `writes[]`, `sieved`",
    examples: ['guard explain "cat .env"', 'guard explain --mode strict "rg todo"'],
    load: async () => (await import("../commands/guard.js")).explain,
  },
  {
    name: "guard log",
    group: "Guard",
    summary: "list what the hooks decided",
    options: [
      { flags: "--all", description: "also the calls that drew no objection" },
      { flags: "--last <n>", description: "how many of the newest (default: 30)", range: [1, 1_000_000] },
    ],
    json: "`total`, `entries[]`: `at`, `agent`, `conversation`, `decision`, `subject`, `detail`",
    examples: ["guard log"],
    load: async () => (await import("../commands/guard.js")).log,
  },
  {
    name: "hook",
    group: "Guard",
    summary: "answer one event of an agent, in its own protocol",
    details: "Agents run this, with the event on standard input. It always exits 0.",
    argument: { syntax: "<agent...>", description: "the agent, and the event's name if its payload has none" },
    examples: ["hook <agent> < event.json"],
    // It has an entry point of its own, which takes over before any table is loaded.
    load: () => Promise.reject(new Error("The hook is started by surefoot.cjs.")),
  },
  {
    name: "mcp",
    group: "Guard",
    summary: "serve Surefoot's tools over MCP, on standard input and output",
    examples: ["mcp"],
    load: async () => (await import("../commands/mcp.js")).mcp,
  },
];
