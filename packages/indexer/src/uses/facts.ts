// What the graph knows of one blob. It names no other file, so it holds for as long as the blob does.
import type { Definition, SymbolKind } from "../facts/outline.js";

/** Beyond what an outline lists: fields, config keys, routes, and the tables and columns of a schema. */
export type DeclarationKind = SymbolKind | "field" | "key" | "route" | "table" | "column";

export interface Parameter {
  readonly name: string;
  /** As written, or empty. */
  readonly type: string;
  /** A caller may leave it out. */
  readonly optional: boolean;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly returns: string;
  readonly isAsync: boolean;
}

/** Overloads, and other namesakes of one owner, are one declaration. Numbers are places in the file's lists. */
export interface Declaration extends Pick<Definition, "name" | "owner" | "start" | "end"> {
  readonly kind: DeclarationKind;
  /** The declaration around it, or -1. */
  readonly parent: number;
  readonly isExported: boolean;
  readonly isTest: boolean;
  /** Changes with its own code. Its name, layout, comments and the declarations inside it do not count. */
  readonly digest: number;
  readonly signatures: readonly Signature[];
  /** The use that gives its type: a variable's value, a function's result. -1 if none is known. */
  readonly value: number;
  /** The use that names its owner, for a member that is declared apart from it. */
  readonly of: number;
  readonly bases: readonly number[];
}

/** `through`: it is only a step on the way to another name, as `self` is. */
export type UseKind = "calls" | "references" | "extends" | "implements" | "imports" | "re-exports" | "through";

/**
 * Where a use's meaning comes from.
 * - `declaration`: this file's declaration `base`.
 * - `module`: the module whose specifier is `name`. The empty one is this file.
 * - `member`: a member of what the use `base` means. -1 if nothing is known of that.
 * - `inherited`: the same, but of its bases.
 * - `free`: no scope of this file has it.
 * - `fixture`: a parameter that pytest fills.
 * - `key`, `url`, `sql`: text that may name a config key, a route, or a table or column.
 */
export type Origin = "declaration" | "module" | "member" | "inherited" | "free" | "fixture" | "key" | "url" | "sql";

/** A name as one declaration uses it. An imported name is given as its module spells it. */
export interface Use {
  readonly name: string;
  readonly kind: UseKind;
  readonly origin: Origin;
  readonly base: number;
  /** The declaration that it is in, or -1. */
  readonly within: number;
  readonly lines: readonly number[];
  /** For a call: how many arguments go by position, and then the keywords, with spaces between. Empty if unknown. */
  readonly shape: string;
}

export interface FileFacts {
  readonly declarations: readonly Declaration[];
  readonly uses: readonly Use[];
  /** Names that importers get, each with the use that it stands for. */
  readonly offers: readonly (readonly [name: string, use: number])[];
  /** Uses all of whose members the file takes in, or passes on. */
  readonly stars: readonly number[];
  /** Its package, in Go and Java. */
  readonly package: string;
  /** Of the code outside all declarations. */
  readonly digest: number;
  /** The parser gave up on it. */
  readonly isUnread: boolean;
}

/** The offer that stands for a whole module, as `module.exports = …` makes. */
export const WHOLE = "=";

export const NO_FACTS: FileFacts = {
  declarations: [],
  uses: [],
  offers: [],
  stars: [],
  package: "",
  digest: 0,
  isUnread: false,
};

type PackedUse = [string, UseKind, Origin, number, number, string, ...number[]];

export function packFacts(facts: FileFacts): string {
  const uses = facts.uses.map(
    ({ name, kind, origin, base, within, shape, lines }): PackedUse => [
      name,
      kind,
      origin,
      base,
      within,
      shape,
      ...lines,
    ],
  );
  return JSON.stringify({ ...facts, uses });
}

export function unpackFacts(json: string): FileFacts {
  const packed: Omit<FileFacts, "uses"> & { uses: PackedUse[] } = JSON.parse(json);
  const uses = packed.uses.map((use) => ({
    name: use[0],
    kind: use[1],
    origin: use[2],
    base: use[3],
    within: use[4],
    lines: use.slice(6) as number[],
    shape: use[5],
  }));
  return { ...packed, uses };
}
