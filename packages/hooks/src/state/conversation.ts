import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { keyOf } from "@surefoot/common/internal";
import type { Verdict } from "@surefoot/contract";
import type { Rule } from "@surefoot/guard";
import type { Step } from "@surefoot/usage/steps";
import { appendLine, readLines } from "./files.js";
import type { Place } from "./place.js";

/** What a call may have done to the files. Paths are from the root. */
export interface Deed {
  /** Ties a call to its end. */
  readonly key: string;
  readonly writes: readonly string[];
  readonly opaque: boolean;
}

export interface Start {
  /** `null` if the tree could not be taken, as during a merge. */
  readonly tree: string | null;
  readonly head: string | null;
  /** How long HEAD's reflog was. */
  readonly reflog: number;
}

export type Fact =
  | ({ readonly kind: "start" } & Start)
  /** From here on, no earlier read is in the window. */
  | { readonly kind: "window" }
  /** Between a stop and the next prompt, someone else took the tree from one state to another. */
  | { readonly kind: "meanwhile"; readonly from: string; readonly to: string }
  /** `task` is the start of a prompt that asks for work. */
  | { readonly kind: "prompt"; readonly task: string | null }
  | ({ readonly kind: "call"; readonly what: string } & Deed)
  | ({ readonly kind: "done"; readonly background: boolean; readonly read: string | null; readonly step: Step } & Deed)
  | {
      readonly kind: "denial";
      readonly what: string;
      readonly rule: Rule;
      readonly message: string;
      readonly read: string | null;
      /** The size of the file that a cost rule kept out. */
      readonly bytes?: number;
      readonly enforced: boolean;
    }
  | {
      readonly kind: "sieve";
      readonly what: string;
      readonly before: number;
      readonly after: number;
      readonly enforced: boolean;
    }
  | { readonly kind: "map"; readonly paths: readonly string[]; readonly text: string }
  /** So many characters went to the model as context, or as a refusal's reason. */
  | { readonly kind: "said"; readonly characters: number }
  /** The foreman has looked. `why` is the trouble that it saw, `acted` what it then did, and `halt` is for a stop that the agent may not have obeyed. */
  | {
      readonly kind: "assessed";
      readonly acted: "steer" | "stop" | "hand-over" | null;
      readonly why?: string;
      readonly halt?: string;
    }
  | { readonly kind: "verifying"; readonly tree: string; readonly pid: number }
  /** `text` is for the model, and `line` for the user. `null`: it could not be run. */
  | {
      readonly kind: "verdict";
      readonly tree: string;
      readonly verdict: Verdict | null;
      readonly text: string;
      readonly line: string;
    }
  /** A line for the user that their agent could not show, and that the model is to pass on. */
  | { readonly kind: "message"; readonly text: string }
  /** Each `map`, `verdict` and `message` up to this many entries has been passed on. */
  | { readonly kind: "told"; readonly upTo: number }
  /** `own` are the paths that this conversation has changed. */
  | {
      readonly kind: "stop";
      readonly outcome: "waiting" | "unjudged" | "unchanged" | "verified" | "refused" | "unverified";
      readonly tree: string | null;
      readonly own: readonly string[];
    };

export type Entry = Fact & { readonly at: number; readonly agent: string };
export type Of<Kind extends Fact["kind"]> = Extract<Entry, { kind: Kind }>;

export function only<Kind extends Fact["kind"]>(entries: readonly Entry[], ...kinds: Kind[]): Of<Kind>[] {
  return entries.filter((entry): entry is Of<Kind> => kinds.some((kind) => kind === entry.kind));
}

export function spoolFolder({ dataFolder }: Pick<Place, "dataFolder">): string {
  return join(dataFolder, "activity/hooks");
}

/** Each conversation's file, in all of a repository's worktrees or in one. */
export function spoolsOf(place: Pick<Place, "dataFolder">, root?: string): string[] {
  const folder = spoolFolder(place);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) =>
    name.endsWith(".jsonl") && name.startsWith(root ? keyOf(root) : "") ? join(folder, name) : [],
  );
}

export function newestSpool(place: Pick<Place, "dataFolder" | "root">): string | undefined {
  return spoolsOf(place, place.root).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

/** What is known of one conversation in one worktree: a file that is only ever appended to. */
export class Conversation {
  constructor(
    readonly path: string,
    readonly agent: string,
    /** Told of a write that failed. The decision that was being recorded still stands. */
    private readonly onFailure: (error: unknown) => void,
  ) {}

  static pathOf(place: Place, id: string): string {
    return join(spoolFolder(place), `${keyOf(place.root)}-${keyOf(id)}.jsonl`);
  }

  /** Whether it was written. */
  add(fact: Fact): boolean {
    try {
      appendLine(this.path, { ...fact, at: Date.now(), agent: this.agent });
      return true;
    } catch (error) {
      this.onFailure(error);
      return false;
    }
  }

  entries(): Entry[] {
    return readLines(this.path);
  }

  /** The entries of each other conversation in this worktree that has been active since then. */
  neighbours(since: number): Entry[][] {
    const [folder, own] = [dirname(this.path), basename(this.path)];
    return readdirSync(folder)
      .filter((name) => name !== own && name.endsWith(".jsonl") && name.startsWith(own.slice(0, own.indexOf("-"))))
      .map((name) => join(folder, name))
      .flatMap((path) => (statSync(path).mtimeMs >= since - 1000 ? [readLines<Entry>(path)] : []));
  }
}

/** How logs name a conversation. */
export const shortName = (spool: string): string => basename(spool).slice(17, 25);
