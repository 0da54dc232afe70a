import { resolve } from "node:path";
import type { Reply } from "./command.js";
import { Progress } from "./progress.js";
import { printJson } from "./terminal.js";

export interface Globals {
  readonly C?: string;
  readonly json?: boolean;
  readonly data?: string;
  readonly quiet?: boolean;
  readonly verbose?: boolean;
}

/** What the global options and the environment mean for a command. */
export class Context {
  /** Where the command acts as if it was started. */
  readonly folder: string;
  /** The data folder, if one was named. */
  readonly data: string | undefined;
  readonly progress: Progress;

  constructor(readonly globals: Globals) {
    this.folder = resolve(globals.C ?? ".");
    const data = globals.data || process.env.SUREFOOT_DATA;
    this.data = data ? resolve(data) : undefined;
    this.progress = new Progress(globals.quiet ? "quiet" : globals.verbose ? "verbose" : "normal");
  }

  /** `oneLine` keeps JSON on one line even on a terminal, for a command that goes on afterwards. */
  print({ json, text }: Reply, { oneLine = false } = {}): void {
    if (this.globals.json) printJson(json, oneLine);
    else if (text) process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
  }
}
