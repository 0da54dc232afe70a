import type { CommandSpec, OptionSpec } from "../command.js";

const APPLY: OptionSpec = { flags: "--apply", description: "go ahead" };
const NOTE = "`id`, `kind`, `text`, `source`, `paths[]`, `symbol`, `at`, `origin`";

export const NOTES: readonly CommandSpec[] = [
  {
    name: "note add",
    group: "Find",
    summary: "keep a note, which briefs on its files will show",
    argument: { syntax: "<text...>", description: "the note" },
    options: [
      { flags: "--path <paths...>", description: "the files or folders that it is about", values: "file" },
      { flags: "--symbol <name>", description: "the name in them that it is about" },
      {
        flags: "--kind <kind>",
        description: "intent, observation (the default) or advice",
        values: ["intent", "observation", "advice"],
      },
      { flags: "--source <text>", description: "who or what says so" },
    ],
    json: NOTE,
    examples: ['note add "Rounds down on purpose: tax law" --kind intent --path src/tax.py --symbol round_tax'],
    load: async () => (await import("../commands/note.js")).add,
  },
  {
    name: "note list",
    group: "Find",
    summary: "list the notes, and mark those whose code has gone",
    options: [{ flags: "--path <path>", description: "only those about this file or folder", values: "file" }],
    json: `\`notes[]\`: ${NOTE}, \`stale\``,
    examples: ["note list"],
    load: async () => (await import("../commands/note.js")).list,
  },
  {
    name: "note remove",
    group: "Find",
    summary: "remove a note",
    argument: { syntax: "<id>", description: "its id" },
    json: NOTE,
    examples: ["note remove n-1a2b3c4d"],
    load: async () => (await import("../commands/note.js")).remove,
  },
  {
    name: "note export",
    group: "Find",
    summary: "write the notes as files for a team to commit",
    effect: "writes with --apply",
    argument: { syntax: "[folder]", description: "default: .surefoot/notes", values: "folder" },
    options: [APPLY],
    json: "`applied`, `changes[]`: `path`, `action`",
    examples: ["note export --apply"],
    load: async () => (await import("../commands/note.js")).share,
  },
  {
    name: "note import",
    group: "Find",
    summary: "take in exported notes",
    details:
      "Each keeps its source, and records the file that it came from. One that was removed here is not taken again.",
    argument: { syntax: "[from]", description: "a file or a folder (default: .surefoot/notes)", values: "file" },
    options: [APPLY],
    json: "`applied`, `notes[]`",
    examples: ["note import", "note import --apply"],
    load: async () => (await import("../commands/note.js")).take,
  },
];
