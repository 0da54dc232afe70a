import type { Declaration } from "../uses/facts.js";
import type { IndexedFile, IndexView } from "../view.js";

/** `config`, `route` and `schema` lead from the code that spells a key, a URL or a column to where that is declared. */
export type EdgeKind =
  | "contains"
  | "imports"
  | "re-exports"
  | "calls"
  | "references"
  | "extends"
  | "implements"
  | "tests"
  | "config"
  | "route"
  | "schema";

/**
 * `resolved`: followed through scopes and imports. `declared`: text that matches a declared key, route or column.
 * `inferred`: by the name alone. `observed`: in the history.
 */
export type Evidence = "resolved" | "declared" | "inferred" | "observed";

/** Something that a file declares. Within one graph, each is one object. */
export interface GraphSymbol
  extends Pick<Declaration, "name" | "kind" | "owner" | "start" | "end" | "isExported" | "isTest"> {
  readonly file: IndexedFile;
  readonly parent: GraphSymbol | null;
}

export interface Edge {
  readonly kind: EdgeKind;
  readonly evidence: Evidence;
  /** Where it starts. `from` is `null` outside all declarations. */
  readonly file: IndexedFile;
  readonly from: GraphSymbol | null;
  readonly lines: readonly number[];
  readonly to: GraphSymbol;
}

/** What refers to what, in one tree at one moment. Edges are worked out when asked for, from the few files concerned. */
export interface Graph {
  readonly view: IndexView;
  symbolsIn(file: IndexedFile): readonly GraphSymbol[];
  /** What uses a symbol, in path order. That includes the members that override it, and for a constructor, its class's callers. */
  edgesTo(symbol: GraphSymbol): readonly Edge[];
  /** What the code of a file uses. */
  edgesFrom(file: IndexedFile): readonly Edge[];
}
