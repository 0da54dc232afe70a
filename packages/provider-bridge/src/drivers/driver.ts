import type { ToolCall } from "@surefoot/common";
import type { Places } from "../adapter.js";

/** One piece of work for an agent. */
export interface Job {
  /** A new UUID, which names the conversation where the agent lets it. */
  readonly id: string;
  /** It never reaches a shell, and only an argv template that asks for it gets it as an argument. */
  readonly prompt: string;
  readonly cwd: string;
  /** `read` is for an opinion: the agent is given no way to edit. */
  readonly access: "write" | "read";
  /** An empty folder outside `cwd`, for the settings that the agent is started with. */
  readonly scratch: string;
  /** Default: the agent's own. */
  readonly model?: string;
  /** A program to call for each hook event, as `<program> hook <agent> [event]`. It is installed for this job alone. */
  readonly hook?: string;
  readonly maxDollars?: number;
  /** What to start, for the drivers that have no program of their own. */
  readonly argv?: readonly string[];
}

/** No token is in two of these. Reasoning counts as output. */
export interface Tokens {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
}

/** `finished` means only that the agent stopped by its own choice. */
export type Ending =
  | "finished"
  | "cancelled"
  | "missing"
  | "logged-out"
  | "rate-limited"
  | "unavailable"
  | "refused"
  | "over-budget"
  | "malformed"
  | "cut-off"
  | "crashed";

export interface Ended {
  readonly kind: "ended";
  readonly ending: Ending;
  /** What the agent said of it. It may be empty. */
  readonly message: string;
}

/** What one or more model calls took. `dollars` is `null` unless the agent has priced them. */
export interface Usage {
  readonly kind: "usage";
  readonly model: string | null;
  readonly calls: number;
  readonly tokens: Tokens;
  readonly dollars: number | null;
  /** The provider reported no counts. */
  readonly estimated?: true;
}

/** The last event of every session is `ended`. */
export type DriverEvent =
  | { readonly kind: "started"; readonly conversation: string | null; readonly model: string | null }
  /** One whole message to the user. */
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "tool"; readonly id: string; readonly name: string; readonly call: ToolCall }
  | { readonly kind: "tool-end"; readonly id: string; readonly failed: boolean; readonly output: string }
  | Usage
  /** Its own price for the whole session. */
  | { readonly kind: "cost"; readonly dollars: number }
  /** Trouble that the agent is still dealing with, such as a retry. */
  | { readonly kind: "warning"; readonly message: string }
  | Ended;

export interface Launch {
  readonly argv: readonly string[];
  /** To add to the caller's. */
  readonly env?: Readonly<Record<string, string>>;
  /** To write first, by absolute path. */
  readonly files?: Readonly<Record<string, string>>;
  /** For settings that an agent reads only from the project: a file of `cwd` to change for as long as it runs. */
  readonly borrows?: { readonly path: string; change(text: string): string };
  /** For what an agent writes only to its transcript. What `pick` takes from a line is received like a printed one. */
  readonly follows?: { find(): string | undefined; pick(line: unknown): object | undefined };
}

/** A conversation's way out: to the agent, and to whoever is listening. */
export interface Link {
  /** An object goes as a line of JSON, and text as it is. */
  send(message: object | string): void;
  endInput(): void;
  emit(event: Exclude<DriverEvent, Ended>): void;
  /** A piece of a message that is still being written. The pieces make one `text` event. */
  say(piece: string): void;
  /** The work is over, which closes the agent's input. Only the first call counts. */
  finish(ending: Ending, message?: string): void;
}

export interface Exit {
  /** `null` if a signal ended it. */
  readonly status: number | null;
  /** There was no such program. */
  readonly missing?: boolean;
}

/** One side of a protocol. It touches no process, file or clock, so a recording can stand in for the agent. */
export interface Conversation {
  /** A line of JSON. What is not known is ignored. */
  receive?(message: unknown): void | Promise<void>;
  /** Any other line. */
  receiveText?(line: string): void;
  steer?(text: string): void;
  /** Asks the agent to stop in good order. Without this it is killed. */
  interrupt?(): void;
  /** For an agent that has no closing event. */
  exited?(exit: Exit): void;
}

export interface Driver {
  readonly id: string;
  readonly title: string;
  /** Whose models it runs, if only one vendor's. */
  readonly vendor: string | null;
  readonly can: {
    readonly steer: boolean;
    readonly hooks: boolean;
    /** It reports the tokens of each call. */
    readonly usage: boolean;
    /** It keeps to `maxDollars` by its own prices. */
    readonly capDollars?: true;
  };
  /** What the user does to log in, as a sentence. */
  readonly login: string;
  launch(job: Job, places: Places): Launch;
  converse(job: Job, link: Link): Conversation | Promise<Conversation>;
}
