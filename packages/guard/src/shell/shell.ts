import type { FileEdit } from "@surefoot/common";
import { type Content, contentOfFile, secretsIn } from "../content.js";
import { resolvePath, UNKNOWN } from "../paths.js";
import { isSecretVariable } from "../secrets.js";
import type { Surroundings } from "../surroundings.js";

/** A word's text, and the content that went into it. */
export interface Value {
  readonly text: string;
  readonly carries: readonly Content[];
}

/** What all the shells of one command line add to. */
export class Trace {
  /** What reaches the window by some other way than standard output. */
  readonly shown: Content[] = [];
  readonly writes: FileEdit[] = [];
  readonly runs: string[][] = [];
  readonly sets: string[] = [];
  /** What the command line itself has put in a file or a process substitution, by path. */
  readonly stored = new Map<string, readonly Content[]>();
  opaque = false;
  partial = false;
  steps = 0;
}

const WINDOW = /^\/dev\/(stdout|stderr|tty|fd\/[12])$/;

/** The state of one shell, as far as it can be known without running it. */
export class Shell {
  constructor(
    readonly around: Surroundings,
    readonly trace = new Trace(),
    public cwd = around.cwd,
    readonly variables = new Map<string, Value>(),
  ) {}

  subshell(): Shell {
    return new Shell(this.around, this.trace, this.cwd, new Map(this.variables));
  }

  path(word: string): string {
    return resolvePath(word.startsWith(UNKNOWN) ? `/${word}` : word, { ...this.around, cwd: this.cwd });
  }

  variable(name: string): Value {
    const own = this.variables.get(name);
    if (own) return own;
    const text = name === "PWD" ? this.cwd : name === "HOME" ? this.around.home : this.around.env[name];
    if (!isSecretVariable(name, text)) return { text: text ?? UNKNOWN, carries: [] };
    return { text: UNKNOWN, carries: [{ kind: "secret", source: "value", name: `$${name}` }] };
  }

  assign(name: string, value: Value): void {
    this.trace.sets.push(name);
    this.variables.set(name, value);
  }

  read(word: string): readonly Content[] {
    const path = this.path(word);
    return this.trace.stored.get(path) ?? [contentOfFile(path, this.around)];
  }

  /** `content` is what is written, if that is known. */
  write(word: string, edit: Omit<FileEdit, "path">, content: readonly Content[] = []): void {
    const path = this.path(word);
    if (WINDOW.test(path)) this.trace.shown.push(...content);
    if (path.startsWith("/dev/")) return;
    if (path.includes(UNKNOWN)) {
      this.trace.opaque = true;
      return;
    }
    this.trace.writes.push({ ...edit, path });
    if (secretsIn(content).length > 0) this.trace.stored.set(path, secretsIn(content));
  }
}

/** One start of a program. */
export interface Call {
  readonly name: string;
  readonly args: readonly string[];
  readonly stdin: readonly Content[];
  /** What substitutions and variables have put into its arguments. */
  readonly carried: readonly Content[];
  readonly shell: Shell;
  /** Follows another command or a script, with the same input unless another is given. */
  run(argv: readonly string[], shell?: Shell, stdin?: readonly Content[]): readonly Content[];
  script(text: string, shell: Shell): readonly Content[];
}

/** Gives what a program prints, and notes on the shell what else it does. */
export type Program = (call: Call) => readonly Content[];

/** What a filter reads: the files that it names, or else its input. */
export function inputsOf({ shell, stdin }: Call, files: readonly string[]): readonly Content[] {
  return files.length === 0 ? stdin : files.flatMap((file) => (file === "-" ? stdin : shell.read(file)));
}
