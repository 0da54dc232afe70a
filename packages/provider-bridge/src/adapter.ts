import type { AgentEvent, Decision } from "./events.js";

/** What an agent's hooks can do. Every one can deny a call. */
export interface Capabilities {
  /** The events at which text can be given to the model. */
  readonly context: readonly AgentEvent["kind"][];
  /** `as-error`: the model gets the new output, but as the reason for a failure. */
  readonly replaceOutput: "yes" | "as-error" | "no";
  readonly refuseStop: boolean;
  /** Without this, a line for the user has to go through the model. */
  readonly notice: boolean;
  /** Compaction and subagents both show in its events, so what is in a window can be known. */
  readonly tracksWindow: boolean;
}

/** `project` settings are shared with the team, `local` ones are not, and `user` ones hold in every project. */
export type Scope = "project" | "local" | "user";

export interface Places {
  readonly root: string;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** A value that goes in a JSON file, as the property at `at` or as an item of the list there. */
export interface JsonEntry {
  readonly at: readonly string[];
  readonly value: unknown;
  readonly isItem?: boolean;
}

/** Surefoot's share of one file. */
export type Part = { readonly role: "hooks" | "mcp" | "skill" | "instructions"; readonly path: string } & (
  | {
      readonly format: "json";
      readonly entries: readonly JsonEntry[];
      readonly required?: Readonly<Record<string, unknown>>;
    }
  | { readonly format: "toml"; readonly table: string; readonly text: string }
  | { readonly format: "markdown" | "lines" | "whole"; readonly text: string }
);

/** Why an agent would not run hooks that are installed. */
export interface Obstacle {
  readonly message: string;
  readonly hint: string;
}

/** Reads a JSON or TOML file. It gives `undefined` for one that is missing or does not parse. */
export type ReadSettings = (path: string) => unknown;

/** One call of a hook. */
export interface Received {
  readonly payload: unknown;
  /** The event's name, if the command line gave one. */
  readonly name?: string;
  readonly env: Places["env"];
}

/** A prompt, or a shell command that is about to run. */
export type Sample = { readonly prompt: string } | { readonly command: string };

/** An agent's hook protocol. */
export interface Dialect {
  readonly can: Capabilities;
  /** `null` for an event that is not known, or that lacks its conversation or its folder. */
  parse(received: Received): AgentEvent | null;
  /** Whether the call comes from another agent, which reads this one's settings as well as its own. */
  isBorrowed?(received: Received): boolean;
  /** What to print, as JSON. `null` if there is nothing to say. */
  reply(event: AgentEvent, decision: Decision, payload: unknown): object | null;
  /** How to ask its read tool for some lines, if it has one. */
  spellRead?(start: number, end: number): string;
  /** What it would send. `doctor` and the benchmarks use this. */
  sample(what: Sample, origin: { conversation: string; cwd: string }): { payload: object; name?: string };
}

/** Where an agent keeps its settings. */
export interface Setup {
  /** It is taken to be in use if one of these is on PATH, or one of those exists. */
  readonly programs: readonly string[];
  folders(places: Places): string[];
  /** Empty if it has no settings of this scope. */
  parts(scope: Scope, places: Places): Part[];
  obstacles?(scope: Scope, places: Places, read: ReadSettings): Obstacle[] | Promise<Obstacle[]>;
}

export interface Adapter extends Dialect, Setup {
  readonly id: string;
  readonly title: string;
}
