// The first screen of help. Each command's own has the rest.
import { GROUPS } from "./command.js";
import { COMMANDS, DESCRIPTION } from "./table.js";

/** These get a line each, and the others only their names. */
const FIRST = ["brief", "impact", "scan", "wire", "verify", "task start", "task run", "status", "console", "usage"];

function marked(name: string): string {
  const effects = COMMANDS.filter((one) => `${one.name} `.startsWith(`${name} `))
    .map(({ effect }) => effect)
    .join();
  return name + (/write|delete|makes/.test(effects) ? "*" : "") + (/spend/.test(effects) ? "$" : "");
}

export function overview(): string {
  const groups = GROUPS.flatMap((group) => {
    const own = COMMANDS.filter((command) => command.group === group);
    const first = own.filter(({ name }) => FIRST.includes(name));
    const rest = new Set(own.map(({ name }) => name.split(" ")[0] ?? "").filter((name) => !FIRST.includes(name)));
    const others =
      [...rest]
        .map(marked)
        .join(", ")
        .match(/\S.{0,61}(?= |$)/g) ?? [];
    return [
      `${group}:`,
      ...first.map(({ name, summary }) => `  ${marked(name).padEnd(12)}${summary}`),
      ...others.map((line, at) => `  ${(at === 0 ? "also" : "").padEnd(12)}${line}`),
    ];
  });
  return `${DESCRIPTION}

Usage: surefoot [-C <dir>] [--data <dir>] [--json] [-q] [-v] <command>

${groups.join("\n")}

* can write, and $ can spend. \`surefoot <command> --help\` says when.
Start with: surefoot brief "<the text of an issue>"
`;
}
