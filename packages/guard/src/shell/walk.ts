// Follows a command line without running it: what each part prints, and where that goes.
import { posix } from "node:path";
import { type Assignment, type Command, forEachChild, type ParsedScript, parse, type SyntaxNode } from "unbash";
import { type Content, LOG } from "../content.js";
import type { Footprint } from "../footprint.js";
import { UNKNOWN } from "../paths.js";
import type { Surroundings } from "../surroundings.js";
import { programFor } from "./programs.js";
import { redirected } from "./redirects.js";
import { Shell, type Value } from "./shell.js";
import { fieldsOf, type Substitute, valueOfWord } from "./words.js";

const MAX_CHARACTERS = 500_000;
const MAX_STEPS = 20_000;
const MAX_DEPTH = 150;
const MAX_ARGUMENTS = 1000;
const MAX_TURNS = 20;

type Flow = readonly Content[];

export function walkScript(command: string, around: Surroundings): Footprint {
  const shell = new Shell(around);
  const script = parse(command.length > MAX_CHARACTERS ? '"' : command);
  const printed = new Walker().visit(script, shell, []);
  const { shown, writes, runs, sets, opaque, partial } = shell.trace;
  return {
    shown: [...printed, ...shown],
    writes,
    runs,
    sets,
    partial,
    opaque: opaque || partial,
    plain: isPlain(script, command),
  };
}

function isPlain({ commands: [statement, other], errors }: ParsedScript, text: string): boolean {
  if (!statement || other || statement.background || errors?.length) return false;
  const { command } = statement;
  const [last, ...earlier] = command.type === "AndOr" ? command.commands.toReversed() : [command];
  return (
    (command.type !== "AndOr" || !command.operators.includes("||")) &&
    earlier.every((one) => one.type === "Command" && one.name?.value === "cd") &&
    last?.type === "Command" &&
    last.end === text.trimEnd().length &&
    last.redirects.every((one) => one.operator === ">&" && one.target?.value === "1")
  );
}

class Walker {
  readonly #functions = new Map<string, SyntaxNode>();
  #depth = 0;

  visit(node: SyntaxNode, shell: Shell, stdin: Flow): Flow {
    return this.#bounded(shell, () => [...new Set(this.#visit(node, shell, stdin))]);
  }

  #bounded(shell: Shell, follow: () => Flow): Flow {
    if (++shell.trace.steps > MAX_STEPS || this.#depth > MAX_DEPTH) {
      shell.trace.partial = true;
      return [];
    }
    this.#depth++;
    const flow = follow();
    this.#depth--;
    return flow.slice(0, MAX_ARGUMENTS);
  }

  #visit(node: SyntaxNode, shell: Shell, stdin: Flow): Flow {
    const substitute = this.#substitute(shell);
    switch (node.type) {
      case "Command":
        return endingAt(node.end, this.#command(node, shell, stdin));
      case "Pipeline": {
        const own = (): Shell => (node.commands.length > 1 ? shell.subshell() : shell);
        return endingAt(
          node.end,
          node.commands.reduce((flow, command) => this.visit(command, own(), flow), stdin),
        );
      }
      case "Redirected":
        return redirected(node.redirects, { shell, stdin, substitute }, (input) =>
          this.visit(node.command, shell, input),
        );
      case "Subshell":
        return this.visit(node.body, shell.subshell(), stdin);
      case "Function":
        this.#functions.set(node.name.value, node.body);
        return [];
      case "For": {
        const words = node.wordlist?.map((word) => fieldsOf(word, shell, substitute)) ?? [];
        const values = words.flatMap(({ fields, carries }) => fields.map((text) => ({ text, carries })));
        return (values.length > 0 ? values : [{ text: UNKNOWN, carries: [] }]).slice(0, MAX_TURNS).flatMap((value) => {
          shell.assign(node.name.value, value);
          return this.visit(node.body, shell, stdin);
        });
      }
      case "Word":
        valueOfWord(node, shell, substitute);
        return [];
      default: {
        if (node.type === "Script" && node.errors?.length) shell.trace.partial = true;
        const flows: Flow[] = [];
        forEachChild(node, (child) => flows.push(this.visit(child, shell, stdin)));
        return flows.flat();
      }
    }
  }

  #substitute(shell: Shell): Substitute {
    return (script) => this.visit(script, shell.subshell(), []);
  }

  #command(node: Command, shell: Shell, stdin: Flow): Flow {
    const substitute = this.#substitute(shell);
    const words = [node.name ?? [], ...node.args].flat().map((word) => {
      if (word.type === "Word") return fieldsOf(word, shell, substitute);
      const { text } = this.#assign(word, shell, shell);
      return { fields: [`${word.name}=${text}`], carries: [] };
    });
    const own = node.name ? shell.subshell() : shell;
    for (const one of node.prefix) if (one.type === "Assignment") this.#assign(one, shell, own);
    const argv = words.flatMap(({ fields }) => fields).slice(0, MAX_ARGUMENTS);
    const carried = words.flatMap(({ carries }) => carries);
    // `$(< file)` is how a shell spells `cat`.
    const isBare = !node.name && node.prefix.length === 1 && node.redirects[0]?.operator === "<";
    return redirected(node.redirects, { shell, stdin, substitute }, (input) =>
      isBare ? input : this.#run(argv, shell, input, carried),
    );
  }

  #assign({ name, value }: Assignment, shell: Shell, into: Shell): Value {
    const words = value.type === "Word" ? [value] : value.elements;
    const values = words.map((word) => valueOfWord(word, shell, this.#substitute(shell)));
    const text = value.type === "Word" ? (values[0]?.text ?? "") : UNKNOWN;
    const whole = { text, carries: values.flatMap(({ carries }) => carries) };
    into.assign(name, whole);
    return whole;
  }

  #run(argv: readonly string[], shell: Shell, stdin: Flow, carried: Flow): Flow {
    const [first, ...args] = argv;
    if (first === undefined) return [];
    const body = this.#functions.get(first);
    if (body) {
      const inner = shell.subshell();
      for (const [at, text] of args.entries()) inner.variables.set(`${at + 1}`, { text, carries: carried });
      return this.visit(body, inner, stdin);
    }
    const name = posix.basename(first);
    shell.trace.runs.push([name, ...args]);
    const program = programFor(name);
    if (!program) {
      shell.trace.opaque = true;
      return [LOG];
    }
    return this.#bounded(shell, () =>
      program({
        ...{ name, args, stdin, carried, shell },
        run: (inner, within = shell, input = stdin) => this.#run(inner, within, input, carried),
        script: (text, within) => this.visit(parse(text), within, []),
      }),
    );
  }
}

/** The outermost command that a listing comes through is the place to bound it. */
function endingAt(end: number, flow: Flow): Flow {
  return flow.map((content) => (content.kind === "listing" ? { ...content, end } : content));
}
