import { SurefootError } from "@surefoot/common";
import { Argument, Command, type CommanderError, Option } from "commander";
import { version } from "../package.json";
import type { CommandSpec, OptionSpec } from "./command.js";
import { overview } from "./help.js";
import { COMMANDS, DESCRIPTION, FAMILIES, GLOBAL_OPTIONS } from "./table.js";

/** The parser for the command table. It prints help and the version itself, and throws on bad usage. */
export function createProgram(run: (spec: CommandSpec, command: Command) => Promise<void>): Command {
  const program = new Command("surefoot").description(DESCRIPTION).helpCommand(false);
  program.configureOutput({ outputError: () => {} }).configureHelp({ subcommandTerm: (command) => command.name() });
  program.helpOption("-h, --help", "print this; -C, --data, --json, -q and -v also work here");
  for (const option of GLOBAL_OPTIONS) program.addOption(toOption(option));
  program.version(version, "--version", "print the version");
  program.exitOverride(explain("surefoot"));
  program.helpInformation = overview;

  for (const spec of COMMANDS) {
    const words = spec.name.split(" ");
    const parent = words.slice(0, -1).reduce((above, _, at) => family(above, words.slice(0, at + 1)), program);
    const command = parent.command(words.at(-1) ?? "");
    describe(command, spec).action(() => run(spec, command));
  }
  return program;
}

function family(parent: Command, words: readonly string[]): Command {
  const [name = "", path] = [words.at(-1), words.join(" ")];
  const known = parent.commands.find((command) => command.name() === name);
  if (known) return known;
  const command = parent.command(name).description(FAMILIES[path] ?? "");
  return command.helpCommand(false).exitOverride(explain(`surefoot ${path}`));
}

function describe(command: Command, spec: CommandSpec): Command {
  const summary = spec.effect ? `${spec.summary} [${spec.effect}]` : spec.summary;
  command
    .summary(summary)
    .description([`${summary[0]?.toUpperCase()}${summary.slice(1)}.`, spec.details].join(" ").trim());
  if (spec.argument) {
    const { syntax, description, values } = spec.argument;
    const argument = new Argument(syntax, description);
    command.addArgument(Array.isArray(values) ? argument.choices(values) : argument);
  }
  for (const option of spec.options ?? []) command.addOption(toOption(option));
  command.addHelpText("after", `\nExamples:\n${spec.examples.map((example) => `  surefoot ${example}`).join("\n")}`);
  return command.exitOverride(explain(`surefoot ${spec.name}`, spec.argument?.syntax.includes("...")));
}

function toOption({ flags, description, range, decimal, required, values }: OptionSpec): Option {
  const option = new Option(flags, description).makeOptionMandatory(required ?? false);
  if (Array.isArray(values)) return option.choices(values);
  if (!range) return option;
  const [min, max] = range;
  return option.argParser((value) => {
    if ((decimal ? /^\d*\.?\d+$/ : /^\d+$/).test(value) && Number(value) >= min && Number(value) <= max)
      return Number(value);
    throw new SurefootError("BAD_USAGE", `${option.long} cannot be "${value}".`, {
      hint: `Give a ${decimal ? "" : "whole "}number from ${min} to ${max}.`,
    });
  });
}

/** Restates commander's complaints as our own errors. Help and the version pass through as they are. */
function explain(name: string, takesText = false): (error: CommanderError) => never {
  return (error) => {
    if (error.exitCode === 0) throw error;
    const said = error.code === "commander.help" ? "a command is missing" : error.message.replace(/^error: /, "");
    const [, message = said, guess] = /^(.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(said) ?? [];
    const dash = takesText && error.code === "commander.unknownOption" && "Put -- before text that starts with a dash.";
    throw new SurefootError("BAD_USAGE", `${message[0]?.toUpperCase()}${message.slice(1)}.`, {
      hint: [guess, dash, `See \`${name} --help\`.`].filter(Boolean).join(" "),
    });
  };
}
