import { inspect } from "node:util";
import { printable, redactSecrets, SurefootError } from "@surefoot/common";
import { CommanderError } from "commander";
import { Context, type Globals } from "./context.js";
import { Interrupted } from "./interrupt.js";
import { createProgram } from "./program.js";
import { elapsed } from "./progress.js";
import { COMMANDS, GLOBAL_OPTIONS } from "./table.js";
import { paint, printJson } from "./terminal.js";

/** Runs one command line, and returns the exit status. */
export async function main(argv: readonly string[]): Promise<number> {
  let status = 0;
  const program = createProgram(async (spec, command) => {
    const context = new Context(program.opts<Globals>());
    const run = await spec.load();
    // A command that also has subcommands takes the flags that they share with it.
    const options = Object.assign(command.opts<never>(), command.parent === program ? {} : command.parent?.opts());
    const reply = await run(context, command.args, options).finally(() => context.progress.clear());
    if (reply) context.print(reply);
    context.progress.detail(`Done in ${elapsed()} ms.`);
    status = reply?.status ?? 0;
  });
  try {
    await program.parseAsync(prepare(argv), { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (error instanceof Interrupted) return 130;
    report(error, program.opts<Globals>());
    return 2;
  }
}

function prepare(argv: readonly string[]): string[] {
  if (argv.length === 0 || argv[0] === "help") return [...argv.slice(1), "--help"];
  // No flag has a space in its name, so "--force is ignored" is text. A leading space tells the parser so.
  const flags = [...GLOBAL_OPTIONS, ...COMMANDS.flatMap(({ options = [] }) => options)].map(
    ({ flags }) => /--[\w-]+(?= [<[])/.exec(flags)?.[0],
  );
  return argv.map((word) => (/^-\S*\s/.test(word) && !flags.includes(word.split("=")[0]) ? ` ${word}` : word));
}

function report(error: unknown, { json, verbose }: Globals): void {
  const { code, message, hint } =
    error instanceof SurefootError
      ? error
      : {
          code: "INTERNAL",
          message: String(error),
          hint: "This is a fault in Surefoot. Run it again with -v, and report what it prints.",
        };
  const shown = (text: string): string => printable(redactSecrets(text));
  if (json) printJson({ error: { code, message: redactSecrets(message), hint } });
  else {
    const label = (color: "red" | "cyan", text: string): string => paint(color, text, process.stderr);
    process.stderr.write(`${label("red", "error:")} ${shown(message)}\n${label("cyan", "hint:")} ${shown(hint)}\n`);
  }
  if (verbose) process.stderr.write(`${shown(inspect(error))}\n`);
}
