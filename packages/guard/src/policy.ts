/** What a repository and its open task ask. Paths are absolute, with links resolved, unless they say otherwise. */
export interface Policy {
  /** `strict` also refuses output of unknown size. */
  readonly mode: "standard" | "strict";
  readonly root: string;
  /** A whole read of a larger file is refused. */
  readonly largeFileBytes: number;
  /** Takes a path from the root. */
  readonly isProtected?: (path: string) => boolean;
  /** The open task's. `includes` takes a path from the root. */
  readonly task?: { readonly id: string; readonly scope: readonly string[]; includes(path: string): boolean };
  /** Surefoot's own files and folders. */
  readonly own?: readonly string[];
  /** The settings files that may hold Surefoot's hooks, and the text that each hook has. */
  readonly hooks?: { readonly files: readonly string[]; readonly mark: string };
  /** What git makes of a path from the root. It is asked only before a refusal. */
  readonly standing?: (path: string) => "tracked" | "untracked" | "ignored";
  /** Whether this part of a file is in the agent's window, and the file is unchanged since. */
  readonly wasRead?: (path: string, part: string | null) => boolean;
  /** How to ask the agent's own read tool for some lines. */
  readonly spellRead?: (start: number, end: number) => string;
}

export type Rule = "secret" | "self" | "protected" | "scope" | "large" | "repeat" | "unbounded";

/** There is no decision to allow: without a denial, the user's own rules decide. */
export interface Denial {
  readonly rule: Rule;
  readonly message: string;
  /** What to do instead. */
  readonly remedy: string;
  /** A command that does so, and that the guard has no objection to. */
  readonly command?: string;
  /** The file that it is about. */
  readonly path?: string;
}
