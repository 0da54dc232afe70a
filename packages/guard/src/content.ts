import { isEnvironmentFile, isSecretFile } from "./secrets.js";
import type { Surroundings } from "./surroundings.js";

export interface Secret {
  readonly kind: "secret";
  /** For a `file`, `name` is its path. */
  readonly source: "file" | "environment" | "container" | "value";
  readonly name: string;
  /** It was not asked for, but lies in a folder that is searched. */
  readonly isBystander?: boolean;
}

export interface FilePart {
  readonly kind: "file";
  readonly path: string;
  readonly size: number;
  /** Names the lines that were asked for. `null` for all of them, or all from some line on. */
  readonly part: string | null;
  /** Whether the same `part` of the same file always gives the same lines. */
  readonly exact: boolean;
}

/** Matches or names, with no bound on how many. */
export interface Listing {
  readonly kind: "listing";
  /** Where in the command a `| head` would bound it. */
  readonly end?: number;
  /** It is a part of a file, and must not be shortened. */
  readonly isExact?: boolean;
  /** Paths that it is known to hold. */
  readonly paths?: readonly string[];
}

/** What flows out of a command or a tool. `verbatim` must arrive unchanged, and is literal if it has a `text`. */
export type Content =
  Secret | FilePart | Listing | { readonly kind: "verbatim"; readonly text?: string } | { readonly kind: "log" };

export const VERBATIM: Content = { kind: "verbatim" };
export const LISTING: Content = { kind: "listing" };
export const LOG: Content = { kind: "log" };
export const ENVIRONMENT: Content = { kind: "secret", source: "environment", name: "the environment" };

export function contentOfFile(path: string, around: Surroundings): Content {
  if (isEnvironmentFile(path)) return ENVIRONMENT;
  if (isSecretFile(path, around)) return { kind: "secret", source: "file", name: path };
  const found = around.disk.stat(path);
  return found && !found.isFolder ? { kind: "file", path, size: found.size, part: null, exact: true } : VERBATIM;
}

export function secretsIn(contents: readonly Content[]): Secret[] {
  return contents.filter((content) => content.kind === "secret");
}

export function textOf(contents: readonly Content[]): string {
  return contents.map((content) => (content.kind === "verbatim" ? (content.text ?? "") : "")).join("");
}
