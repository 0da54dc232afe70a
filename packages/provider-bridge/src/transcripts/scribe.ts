import type { ToolCall } from "@surefoot/common";
import type { Places } from "../adapter.js";
import type { Tokens } from "../drivers/driver.js";

/** One window: a conversation's own, or that of a child agent in it. */
export interface Thread {
  readonly conversation: string;
  readonly child: string | null;
  /** Where it was started. */
  readonly cwd: string | null;
}

export type Item =
  /** An `id` comes again when a call is rewritten, or copied into a fork. The largest count is the true one. */
  | {
      readonly kind: "call";
      readonly id: string;
      readonly model: string | null;
      readonly tokens: Tokens;
      /** How many of the cache writes were kept for an hour, at a higher price. */
      readonly longWrites?: number;
    }
  /** It follows the call that asked for it. */
  | { readonly kind: "tool"; readonly id: string; readonly name: string; readonly call: ToolCall }
  | { readonly kind: "result"; readonly id: string; readonly failed: boolean; readonly text: string }
  | { readonly kind: "prompt"; readonly text: string }
  | { readonly kind: "compacted" };

/** What earlier lines have said. It is plain data, so that reading can go on in another process. */
export type Memory = { -readonly [Key in keyof Thread]?: string | null } & {
  /** In milliseconds since 1970. */
  at?: number;
  model?: string;
  [own: string]: unknown;
};

/** How one agent writes its history. */
export interface Scribe {
  /** The same as its adapter's. */
  readonly id: string;
  /** The calls that it makes and does not write down, as a phrase. */
  readonly unrecorded: string | null;
  files(places: Omit<Places, "root">): string[];
  /** For an agent that keeps a database: its rows, in order, stand for lines. */
  query?(callsOnly: boolean): string;
  /** What is known before the first line. */
  open?(path: string): Memory;
  /** A line that has none of these tells nothing about calls. */
  marks(path: string): readonly string[];
  /** Whether a line only says again what the last one said of its call, and so need not be parsed for that. */
  repeats?(line: Buffer, memory: Memory): boolean;
  /** With `callsOnly` it may leave the other items out. */
  read(line: object, memory: Memory, callsOnly: boolean): Item[];
  /** The most characters that its model is given, of an output of this many. */
  shown(characters: number, mayHaveFailed?: boolean): number;
}
