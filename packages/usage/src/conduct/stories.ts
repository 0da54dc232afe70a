// A thread's turns and steps, from its transcript.
import { existsSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import type { ToolCall } from "@surefoot/common";
import { type Disk, type Footprint, footprintOf, localDisk } from "@surefoot/guard";
import {
  type Item,
  readTranscript,
  type Scribe,
  type Thread,
  type Tokens,
} from "@surefoot/provider-bridge/transcripts";
import { openLedger, type Source } from "../ledger/ledger.js";
import type { Selection } from "../ledger/selection.js";
import { rows } from "../ledger/sheet.js";
import type { Placed } from "./signals.js";
import { stepOf } from "./step.js";

export interface Turn {
  readonly at: number;
  readonly model: string | null;
  tokens: Tokens;
  readonly window: number;
}

export interface Story extends Thread {
  readonly agent: string;
  readonly path: string;
  /** One for each model call of its own. A step's `turn` counts them from 1. */
  readonly turns: Turn[];
  /** `characters` is how much output the model was given. */
  readonly steps: (Placed & { readonly name: string; readonly characters: number })[];
  /** The files that Surefoot's briefs named, in a prompt or a tool's result. */
  readonly briefed: string[];
}

export interface Listener {
  /** `text` is cut to what the model was given. */
  onOutput?(call: ToolCall, footprint: Footprint, text: string): void;
}

/** The files that an old command read may be gone. */
const PAST_DISK: Disk = {
  ...localDisk,
  stat: (path) => localDisk.stat(path) ?? { size: 0, isFolder: !extname(path), real: path },
};

/** The paths that a brief or a map ranks. */
export function briefIn(text: string): string[] {
  const start = text.search(/^Confidence: (high|low)\b/m);
  return start < 0
    ? []
    : [...text.slice(start).matchAll(/^\d+\. `+ ?([^`\n]+?) ?`/gm)].flatMap(([, path]) => path ?? []);
}

/** One at a time, oldest first. What a fork has copied is left out of it. `only` picks the transcripts. */
export function* storiesOf(
  selection: Selection,
  listener: Listener & { only?(sources: Source[]): Source[] } = {},
): Generator<Story> {
  const { only = (all) => all } = listener;
  const selected = openLedger(selection).sources.filter(({ sheet }) =>
    sheet.threads.some(({ cwd }) => selection.includes(cwd)),
  );
  const [sources, seen] = [only(selected), new Set<string>()];
  for (const [done, { scribe, path, sheet }] of sources.entries()) {
    if (sheet.newest < selection.since) continue;
    selection.onProgress?.(done, sources.length);
    const tellers = new Map<string, Teller>();
    const onItem = (item: Item, at: number, thread: Thread): void => {
      if (at < selection.since || !selection.includes(thread.cwd)) return;
      const name = `${thread.conversation} ${thread.child}`;
      const teller = tellers.get(name) ?? new Teller(scribe, path, thread, selection.home, listener);
      tellers.set(name, teller);
      teller.take(item, at, seen);
    };
    try {
      readTranscript(scribe, path, { rows, onItem });
    } catch (error) {
      // It is gone or locked, which the totals report.
      if (!Object(error).code) throw error;
    }
    for (const { story } of tellers.values()) if (story.turns.length > 0) yield story;
  }
}

function topOf(folder: string): string {
  for (let top = folder; dirname(top) !== top; top = dirname(top)) if (existsSync(join(top, ".git"))) return top;
  return folder;
}

class Teller {
  readonly story: Story;
  readonly #root: string;
  readonly #own = new Map<string, Turn>();
  readonly #asked = new Map<string, { name: string; call: ToolCall; turn: number }>();
  /** The tools of this turn, whose line may be written again. */
  readonly #answered = new Set<string>();
  #isCopy = false;
  #window = 0;
  #request = 0;

  constructor(
    private readonly scribe: Scribe,
    path: string,
    thread: Thread,
    private readonly home: string,
    private readonly listener: Listener,
  ) {
    this.story = { ...thread, agent: scribe.id, path, turns: [], steps: [], briefed: [] };
    this.#root = topOf(resolve("/", thread.cwd ?? ""));
  }

  take(item: Item, at: number, seen: Set<string>): void {
    if (item.kind === "call") this.#call(item, at, seen);
    else if (item.kind === "compacted") this.#window++;
    else if (item.kind === "prompt") {
      this.#request++;
      this.story.briefed.push(...briefIn(item.text));
    } else if (item.kind === "result") this.#result(item);
    else if (!this.#isCopy && !this.#answered.has(item.id))
      this.#asked.set(item.id, { ...item, turn: this.story.turns.length });
  }

  #call({ id, model, tokens }: Item & { kind: "call" }, at: number, seen: Set<string>): void {
    const earlier = this.#own.get(id);
    this.#isCopy = !earlier && seen.has(id);
    if (earlier && tokens.output > earlier.tokens.output) earlier.tokens = tokens;
    if (earlier || this.#isCopy) return;
    const turn = { at, model, tokens, window: this.#window };
    seen.add(id);
    this.#own.set(id, turn);
    this.#answered.clear();
    this.story.turns.push(turn);
  }

  #result({ id, failed, text }: Item & { kind: "result" }): void {
    const asked = this.#asked.get(id);
    if (!asked) return;
    this.#asked.delete(id);
    this.#answered.add(id);
    const { name, call, turn } = asked;
    const cwd = resolve("/", this.story.cwd ?? "", (call.kind === "shell" && call.cwd) || ".");
    const footprint = footprintOf(call, { cwd, home: this.home, env: {}, disk: PAST_DISK });
    // The cap is on a command's output. A read has a limit of its own, which the transcript shows.
    const characters = call.kind === "shell" ? this.scribe.shown(text.length) : text.length;
    const place = { turn, window: this.#window, request: this.#request };
    const step = stepOf(call, footprint, this.#root, failed, text);
    this.story.steps.push({ ...step, ...place, name, characters, what: call.kind === "other" ? name : step.what });
    if (step.surefoot || name.includes("surefoot")) this.story.briefed.push(...briefIn(text));
    this.listener.onOutput?.(call, footprint, text.slice(0, characters));
  }
}
