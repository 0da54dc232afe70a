import { ENVIRONMENT } from "../../content.js";
import { UNKNOWN } from "../../paths.js";
import { secretLines } from "../../secrets.js";
import { readOptions } from "../options.js";
import type { Program } from "../shell.js";

/** Loads a file's variables. That is ordinary work, but printing one of its secrets afterwards is not. */
const source: Program = ({ args: [file = ""], shell }) => {
  if (shell.read(file)[0]?.kind !== "secret") shell.trace.opaque = true;
  else
    for (const { name } of secretLines(shell.around.disk.head(shell.path(file))))
      shell.variables.set(name, { text: UNKNOWN, carries: [{ kind: "secret", source: "value", name: `$${name}` }] });
  return [];
};

export const BUILTINS: Readonly<Record<string, Program>> = {
  "cd pushd": ({ args, shell }) => {
    const [folder = "~"] = readOptions(args).operands;
    shell.cwd = shell.path(folder === "-" ? UNKNOWN : folder);
    return [];
  },
  "echo printf": ({ args, carried }) =>
    args[0] === "-v"
      ? []
      : [{ kind: "verbatim", text: `${args.filter((word) => !/^-[neE]+$/.test(word)).join(" ")}\n` }, ...carried],
  "source .": source,
  eval: ({ args, shell, script }) => script(args.join(" "), shell),
  "read mapfile readarray": ({ args, stdin, shell }) => {
    const carries = stdin.filter(({ kind }) => kind === "secret");
    for (const name of readOptions(args, "d n N p t u").operands) shell.assign(name, { text: UNKNOWN, carries });
    return [];
  },
  set: ({ args }) => (args.length === 0 ? [ENVIRONMENT] : []),
  "export declare typeset": ({ args }) => (args.every((word) => /^-[px]+$/.test(word)) ? [ENVIRONMENT] : []),
  "local readonly": () => [],
  printenv: ({ args, shell }) => {
    const names = readOptions(args).operands;
    return names.length === 0 ? [ENVIRONMENT] : names.flatMap((name) => shell.variable(name).carries);
  },
};
