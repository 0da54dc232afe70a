import type { Modules } from "../modules/modules.js";
import { folderOf } from "../modules/project.js";
import type { Import } from "../syntax/imports.js";
import { WHOLE } from "../uses/facts.js";
import type { IndexedFile, IndexView } from "../view.js";
import type { Edge, Graph, GraphSymbol } from "./graph.js";
import { isDeclared, Linker } from "./linker.js";
import { DECLARED_LINKS, isDeclaredLink, isPlausible, spellings, termsOfSymbol, termsToTry } from "./loose-links.js";
import { type Declared, isConstructor, isFunction, remembered, type Symbols, type Unit } from "./symbols.js";

export interface Link extends Edge {
  readonly from: Declared | null;
  readonly to: Declared;
  /** The name that it uses. `null` for a member that overrides another. */
  readonly name: string | null;
  /** A call's arguments, as `Use.shape` spells them. */
  readonly shape: string;
}

/** The graph, with what only this package's own queries need of it. */
export class LinkedGraph implements Graph {
  readonly linker: Linker;
  readonly files: ReadonlyMap<string, IndexedFile>;
  readonly #edgesTo = remembered((symbol: Declared) => this.#findEdgesTo(symbol));
  #importers: IndexedFile[][] | undefined;

  constructor(
    readonly view: IndexView,
    readonly symbols: Symbols,
    readonly modules: Modules,
    readonly importsOf: (file: IndexedFile) => Import[],
  ) {
    this.files = new Map(view.files.map((file) => [file.path, file]));
    this.linker = new Linker(symbols, modules, this.files);
  }

  symbolsIn(file: IndexedFile): readonly Declared[] {
    return this.symbols.unit(file).symbols;
  }

  edgesTo(symbol: GraphSymbol): readonly Link[] {
    return this.#edgesTo(symbol as Declared);
  }

  edgesFrom(file: IndexedFile): Link[] {
    const unit = this.symbols.unit(file);
    const used = unit.uses.flatMap((use, at) => {
      if (use.kind === "through") return [];
      const target = this.linker.targetOf(unit, at);
      const terms = use.origin === "member" || use.origin === "sql" ? spellings(use.name) : termsToTry(use);
      const named = target === undefined ? terms.flatMap(this.symbols.named) : [];
      return (isDeclared(target) ? [target] : named).flatMap((symbol) => this.#link(unit, at, symbol) ?? []);
    });
    return [...used, ...unit.symbols.flatMap((symbol) => this.overridesOf(symbol))];
  }

  /** How many lines use a member of the same name that could not be resolved, and is too common to be inferred. */
  namesakesOf(symbol: Declared): number {
    const { family } = this.symbols.unit(symbol.file);
    const units = this.symbols
      .users(symbol.name)
      .map(this.symbols.unit)
      .filter((unit) => unit.family === family);
    const uses = units.flatMap((unit) =>
      this.#usesCalled(unit, symbol.name).flatMap((at) =>
        this.linker.targetOf(unit, at) || this.#link(unit, at, symbol) ? [] : (unit.uses[at] ?? []),
      ),
    );
    return symbol.owner ? uses.filter(({ origin }) => origin === "member").flatMap(({ lines }) => lines).length : 0;
  }

  importersOf({ index }: IndexedFile): readonly IndexedFile[] {
    if (!this.#importers) {
      this.#importers = this.view.files.map(() => []);
      for (const file of this.view.files)
        for (const target of this.view.imports(file)) this.#importers[target]?.push(file);
    }
    return this.#importers[index] ?? [];
  }

  /** From a member to those of its bases, or interfaces, that it stands in for. */
  overridesOf(symbol: Declared): Link[] {
    const at = { file: symbol.file, from: symbol, lines: [symbol.start], name: null, shape: "" };
    const stated = this.linker
      .overriddenBy(symbol)
      .map(({ base, kind }): Link => ({ ...at, kind, evidence: "resolved", to: base }));
    return [
      ...stated,
      ...this.#satisfied(symbol).map((to): Link => ({ ...at, kind: "implements", evidence: "inferred", to })),
    ];
  }

  /** A Go type implements each interface whose methods it has. Only their names are compared. */
  #satisfied(method: Declared): Declared[] {
    const type = method.file.language === "go" && method.of >= 0 ? this.linker.ownerOf(method) : undefined;
    if (!isDeclared(type)) return [];
    const fits = ({ children }: Declared): boolean =>
      children.every(({ name }) => isDeclared(this.linker.memberOf(type, name)));
    return this.symbols
      .named(method.name)
      .filter(({ parent, file }) => file.language === "go" && parent?.kind === "interface" && fits(parent));
  }

  #findEdgesTo(symbol: Declared): Link[] {
    const found: Link[] = [];
    const visited = new Set<string>();
    const wanted: [name: string, files: readonly IndexedFile[]][] = termsOfSymbol(symbol).map((term) => [
      term,
      this.symbols.users(term),
    ]);
    // A module may offer it under another name, and a barrel may rename that again.
    const offerers = new Set<IndexedFile>();
    const followOffers = (unit: Unit): void => {
      if (offerers.has(unit.file)) return;
      offerers.add(unit.file);
      for (const [name, at] of unit.offers) {
        if ((name === symbol.name && name !== "default") || this.linker.targetOf(unit, at) !== symbol) continue;
        const isNameless = name === "default" || name === WHOLE;
        wanted.push(isNameless ? ["", this.importersOf(unit.file)] : [name, this.symbols.users(name)]);
      }
    };
    followOffers(this.symbols.unit(symbol.file));
    for (const [name, files] of wanted) {
      for (const file of name === "default" ? [] : files) {
        const unit = this.symbols.unit(file);
        for (const at of this.#usesCalled(unit, name)) {
          const link = !visited.has(`${file.index} ${at}`) && this.#link(unit, at, symbol);
          visited.add(`${file.index} ${at}`);
          if (link) found.push(link);
        }
        if (name === "" || found.at(-1)?.file === file) followOffers(unit);
      }
    }
    const made =
      isConstructor(symbol) && symbol.parent ? this.#edgesTo(symbol.parent).filter(({ kind }) => kind === "calls") : [];
    const all = [...found, ...this.#overriders(symbol), ...made.map((link) => ({ ...link, to: symbol }))];
    return all.sort((a, b) => a.file.index - b.file.index || (a.lines[0] ?? 0) - (b.lines[0] ?? 0));
  }

  /** With no name, the uses of whole modules and of their default exports. */
  #usesCalled(unit: Unit, name: string): number[] {
    if (name !== "" && !name.startsWith("/")) return this.symbols.usesByName(unit.file).get(name) ?? [];
    return unit.uses.flatMap((use, at) =>
      (name ? use.origin === "url" : use.origin === "module" || use.name === "default") ? at : [],
    );
  }

  #overriders(symbol: Declared): Link[] {
    if (!symbol.parent || isFunction(symbol.parent) || DECLARED_LINKS[symbol.kind]) return [];
    return this.symbols
      .named(symbol.name)
      .flatMap((other) => this.overridesOf(other).filter(({ to }) => to === symbol));
  }

  #link(unit: Unit, at: number, to: Declared): Link | undefined {
    const use = unit.uses[at];
    if (!use || use.kind === "through") return undefined;
    const link = {
      file: unit.file,
      from: unit.symbols[use.within] ?? null,
      lines: use.lines,
      to,
      name: use.name,
      shape: use.shape,
    };
    const target = this.linker.targetOf(unit, at);
    if (target !== undefined)
      return target === to || isTwin(target, to) ? { ...link, kind: use.kind, evidence: "resolved" } : undefined;
    const declared = DECLARED_LINKS[to.kind];
    if (declared)
      return isDeclaredLink(unit, use, to, this.symbols)
        ? { ...link, kind: declared, evidence: "declared" }
        : undefined;
    const isLikely = use.name === to.name && isPlausible(unit, use, to, this.symbols, this.view);
    return isLikely ? { ...link, kind: use.kind, evidence: "inferred" } : undefined;
  }
}

/** Go declares one name once for each platform, in files that build tags keep apart. */
function isTwin(a: ReturnType<Linker["targetOf"]>, b: Declared): boolean {
  if (!isDeclared(a) || a.file.language !== "go" || a.file === b.file || a.file.role !== b.file.role) return false;
  return a.name === b.name && a.owner === b.owner && folderOf(a.file.path) === folderOf(b.file.path);
}

/** Every `Graph` is one of these. */
export function linked(graph: Graph): LinkedGraph {
  return graph as LinkedGraph;
}
