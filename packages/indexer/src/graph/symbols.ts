// The stored facts of a view's files, as objects, and the look-ups that say which files to open.
import { isCallable } from "../facts/outline.js";
import { type Family, familyOf } from "../syntax/languages.js";
import type { Field, GraphField } from "../terms.js";
import type { Declaration, FileFacts } from "../uses/facts.js";
import { termOfDeclaration } from "../uses/terms.js";
import type { IndexedFile } from "../view.js";
import type { GraphSymbol } from "./graph.js";

export interface Declared extends GraphSymbol, Omit<Declaration, "parent"> {
  readonly parent: Declared | null;
  readonly children: Declared[];
}

export interface Unit extends Omit<FileFacts, "declarations" | "offers"> {
  readonly file: IndexedFile;
  readonly family: Family;
  readonly symbols: readonly Declared[];
  readonly offers: ReadonlyMap<string, number>;
}

export interface FactStore {
  facts(file: IndexedFile): FileFacts;
  /** In path order. */
  filesWith(field: Field | GraphField, term: string): readonly IndexedFile[];
}

export class Symbols {
  readonly unit = remembered((file: IndexedFile): Unit => {
    const { declarations, offers, ...rest } = this.store.facts(file);
    const symbols: Declared[] = [];
    for (const declaration of declarations) {
      const symbol = { ...declaration, file, parent: symbols[declaration.parent] ?? null, children: [] };
      symbol.parent?.children.push(symbol);
      symbols.push(symbol);
    }
    return { ...rest, file, family: familyOf(file.language), symbols, offers: new Map(offers) };
  });

  /** The places of a file's uses, by name. */
  readonly usesByName = remembered((file: IndexedFile) => grouped(this.unit(file).uses.map(({ name }) => name)));
  readonly #byTerm = remembered((file: IndexedFile) => grouped(this.unit(file).symbols.map(termOfDeclaration)));

  readonly declarers = remembered((term: string) => this.store.filesWith("declares", term));
  readonly users = remembered((term: string) => this.store.filesWith("uses", term));
  readonly mentioners = remembered((word: string) => new Set(this.store.filesWith("text", word)));
  /** All the symbols that go by a term. */
  readonly named = remembered((term: string) => this.declarers(term).flatMap((file) => this.namedIn(file, term)));

  constructor(private readonly store: FactStore) {}

  namedIn(file: IndexedFile, term: string): Declared[] {
    const { symbols } = this.unit(file);
    return (this.#byTerm(file).get(term) ?? [])
      .flatMap((at) => symbols[at] ?? [])
      .filter(({ kind }) => kind !== "impl" && kind !== "test");
  }
}

export function isFunction({ kind }: GraphSymbol): boolean {
  return isCallable(kind);
}

/** Whether it is declared inside a function, and so has no name outside it. */
export function isLocal({ parent }: GraphSymbol): boolean {
  return parent !== null && (isFunction(parent) || isLocal(parent));
}

export function isConstructor({ name, kind, owner }: GraphSymbol): boolean {
  return kind === "method" && (name === owner || /^(constructor|__init__|__new__|__construct|initialize)$/.test(name));
}

/** What `compute` gives for each key, worked out once. */
export function remembered<Key, T>(compute: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

function grouped(keys: readonly string[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  keys.forEach((key, at) => {
    if (!groups.get(key)?.push(at)) groups.set(key, [at]);
  });
  return groups;
}

/** Whether the language calls it on any instance, by no name that the code shows. Every type has most of these. */
export function isImplicit({ name, owner }: GraphSymbol): boolean {
  return owner !== null && /^(__\w+__|toString|toJSON|valueOf|equals|hashCode|String|Error|\[.*\])$/.test(name);
}
