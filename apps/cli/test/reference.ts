import { GROUPS } from "../src/command.js";
import { COMMANDS, GLOBAL_OPTIONS } from "../src/table.js";

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
const cell = (text) => text.replace(/[|<]/g, "\\$&");

function optionTable(options) {
  const rows = options.map(({ flags, description, range, required }) => {
    const notes = [description, range && `from ${range[0]} to ${range[1]}`, required && "required"];
    return `| \`${flags}\` | ${cell(notes.filter(Boolean).join("; "))} |`;
  });
  return ["| Option | Meaning |", "| --- | --- |", ...rows].join("\n");
}

function section({ name, summary, details, effect, argument, options, json, examples }) {
  return [
    `### ${name}`,
    [sentence(summary), details, effect && `It ${effect}.`].filter(Boolean).join(" "),
    `\`\`\`sh\n${examples.map((example) => `surefoot ${example}`).join("\n")}\n\`\`\``,
    argument && `\`${argument.syntax}\`: ${argument.description}.`,
    options && optionTable(options),
    json && `With \`--json\`: ${json}.`,
  ];
}

/** docs/cli.md, made from the command table. */
export function reference() {
  const groups = GROUPS.map((group) => [group, COMMANDS.filter((command) => command.group === group)]);
  const parts = [
    "# Command reference",
    "<!-- Made from apps/cli/src/table/ by `npm run docs`. -->",
    "Results go to stdout and progress to stderr. Paths are relative to the repository, with `/`. Lines count from 1 and include both ends. `NO_COLOR` turns colour off.",
    'The exit status is 0 for success, 1 for a negative answer, 2 for bad usage or a bad environment, and 3 when a person has to decide. A query that matches nothing succeeds, and says so. With `--json`, an error is `{"error":{"code","message","hint"}}`.',
    "These options work with every command, before or after its name.",
    optionTable(GLOBAL_OPTIONS),
    ...groups.flatMap(([group, commands]) =>
      commands.length > 0 ? [`## ${group}`, ...commands.flatMap(section)] : [],
    ),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
