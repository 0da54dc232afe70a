// What a use means, followed through imports, re-exports, declared types and base classes. It never guesses.
import type { Modules } from "../modules/modules.js";
import { folderOf, foldersAbove, inside, type Module, OUTSIDE } from "../modules/project.js";
import { type Signature, type Use, WHOLE } from "../uses/facts.js";
import type { IndexedFile } from "../view.js";
import { type Declared, isConstructor, isFunction, remembered, type Symbols, type Unit } from "./symbols.js";

/** `undefined`: it cannot be told. */
export type Meaning = Declared | Module | typeof OUTSIDE | undefined;

/** What is looked for, and by whom. */
interface Sought extends Pick<Use, "name" | "kind"> {
  readonly by: Unit;
  /** What has been searched, since stars and bases can lead in a circle. */
  readonly seen: Set<Meaning>;
}

const PENDING = Symbol("pending");

export const isDeclared = (meaning: Meaning): meaning is Declared => typeof meaning === "object";
const declaredOnly = (meaning: Meaning): Declared | undefined => (isDeclared(meaning) ? meaning : undefined);

export class Linker {
  readonly #meanings = remembered((unit: Unit) => new Array<Meaning | typeof PENDING | null>(unit.uses.length));

  constructor(
    private readonly symbols: Symbols,
    private readonly modules: Modules,
    private readonly files: ReadonlyMap<string, IndexedFile>,
  ) {}

  /** A module that is called, as `require("./f")()` is, means what it exports whole. */
  targetOf(unit: Unit, at: number): Meaning {
    const meaning = this.meaningOf(unit, at);
    return (typeof meaning === "string" && this.#offered(meaning, WHOLE)) || meaning;
  }

  meaningOf(unit: Unit, at: number): Meaning {
    const [use, known] = [unit.uses[at], this.#meanings(unit)];
    const earlier = known[at];
    if (!use || earlier !== undefined) return earlier === PENDING ? undefined : (earlier ?? undefined);
    known[at] = PENDING;
    const meaning = this.#follow(unit, use);
    known[at] = meaning ?? null;
    return meaning;
  }

  /** The members of its owner's bases that a member takes the place of. */
  overriddenBy(symbol: Declared): { base: Declared; kind: "extends" | "implements" }[] {
    if (!symbol.parent || isConstructor(symbol)) return [];
    const unit = this.symbols.unit(symbol.file);
    return symbol.parent.bases.flatMap((at) => {
      const base = this.#member(
        this.meaningOf(unit, at),
        sought(unit, { name: symbol.name, kind: isFunction(symbol) ? "calls" : "references" }),
      );
      return isDeclared(base) && base !== symbol && !isOverload(symbol, base)
        ? { base, kind: unit.uses[at]?.kind === "implements" ? "implements" : "extends" }
        : [];
    });
  }

  /** The type that a member belongs to, wherever it is declared. */
  ownerOf(symbol: Declared): Meaning {
    return symbol.of >= 0 ? this.meaningOf(this.symbols.unit(symbol.file), symbol.of) : (symbol.parent ?? undefined);
  }

  memberOf(type: Declared, name: string): Meaning {
    return this.#member(type, sought(this.symbols.unit(type.file), { name, kind: "calls" }));
  }

  /** What an importer of a file gets under a name. */
  offerOf(file: IndexedFile, name: string): Meaning {
    return name === WHOLE
      ? this.#offered(file.path, name)
      : this.#member(file.path, sought(this.symbols.unit(file), { name, kind: "imports" }));
  }

  #follow(unit: Unit, use: Use): Meaning {
    switch (use.origin) {
      case "declaration":
        return unit.symbols[use.base];
      case "module":
        return use.name === "" && unit.family !== "java"
          ? unit.file.path
          : this.modules.resolve(unit.file.path, use.name);
      case "member": {
        const base = this.meaningOf(unit, use.base);
        // A library's function may well return something of the project's.
        return base === OUTSIDE && unit.uses[use.base]?.kind === "calls"
          ? undefined
          : this.#member(base, sought(unit, use));
      }
      case "inherited": {
        const self = this.meaningOf(unit, use.base);
        return isDeclared(self) ? this.#inBases(self, sought(unit, use)) : undefined;
      }
      case "free":
        return this.#free(unit, use);
      case "fixture":
        return this.#fixture(unit, use);
      default:
        return undefined;
    }
  }

  #member(base: Meaning, wanted: Sought): Meaning {
    if (base === undefined || base === OUTSIDE) return base;
    if (wanted.seen.has(base)) return undefined;
    wanted.seen.add(base);
    if (typeof base === "string") return this.#inModule(base, wanted);
    const own =
      (isFunction(base) ? undefined : pick(base.children, wanted)) ??
      this.#attached(base, base.name, wanted) ??
      this.#inBases(base, wanted);
    if (own) return own;
    const unit = this.symbols.unit(base.file);
    const type = this.meaningOf(unit, base.value);
    return type === OUTSIDE && unit.uses[base.value]?.kind === "calls" ? undefined : this.#member(type, wanted);
  }

  #inBases({ file, bases }: Declared, wanted: Sought): Meaning {
    const unit = this.symbols.unit(file);
    const found = bases.flatMap((at) => declaredOnly(this.#member(this.meaningOf(unit, at), wanted)) ?? []);
    // In a diamond, a later base's own member comes before the one that an earlier base only inherits.
    const isOverridden = (one: Declared): boolean =>
      found.some((other) =>
        other.parent?.bases.some((at) => this.meaningOf(this.symbols.unit(other.file), at) === one.parent),
      );
    return found.find((one) => !isOverridden(one)) ?? found[0];
  }

  /** A member that is declared apart from its owner, as in Go and Rust, or on a prototype. */
  #attached(base: Declared | Module, owner: string | undefined, wanted: Sought): Declared | undefined {
    const home = typeof base === "string" ? this.files.get(base) : base.file;
    const family = home && this.symbols.unit(home).family;
    if (!home || family === "python" || family === "java") return undefined;
    const declarers = owner === undefined || family === "javascript" ? [home] : this.symbols.declarers(wanted.name);
    const near = family === "go" ? declarers.filter(({ path }) => folderOf(path) === folderOf(home.path)) : declarers;
    const members = near.flatMap((file) => this.symbols.namedIn(file, wanted.name));
    return members.find(
      (member) => member.of >= 0 && (owner ?? member.owner) === member.owner && this.ownerOf(member) === base,
    );
  }

  #inModule(module: Module, wanted: Sought): Meaning {
    const { name, by } = wanted;
    const inner = (): Meaning => {
      const found = this.modules.child(module, name, by.file.path);
      // A Java file is no name of its own: it only holds the class.
      return found && by.family === "java" ? this.#declaredIn(found, wanted) : found;
    };
    if (by.family === "go")
      return this.#inPackage(folderOf(module), wanted, ({ file }) => !file.path.endsWith("_test.go"));
    const file = this.files.get(module);
    if (!file) return inner();
    const unit = this.symbols.unit(file);
    const starred = (): Meaning => (name === "default" ? undefined : this.#inStars(unit, wanted));
    if (unit.family !== "javascript") {
      const early = unit.family === "rust" && wanted.kind === "through" ? inner() : undefined;
      return early ?? this.#offered(module, name) ?? this.#declaredIn(module, wanted) ?? starred() ?? inner();
    }
    const whole = this.#offered(module, WHOLE);
    const own = this.#offered(module, name) ?? starred() ?? this.#attached(module, undefined, wanted);
    return own ?? (name === "default" ? (whole ?? module) : this.#member(whole, wanted));
  }

  #offered(module: Module, name: string): Meaning {
    const file = this.files.get(module);
    const unit = file && this.symbols.unit(file);
    return unit && this.meaningOf(unit, unit.offers.get(name) ?? -1);
  }

  #declaredIn(path: string, wanted: Sought): Declared | undefined {
    const file = this.files.get(path);
    return (
      file &&
      pick(
        this.symbols.namedIn(file, wanted.name).filter(({ parent, owner }) => !parent && !owner),
        wanted,
      )
    );
  }

  /** What a library's star brings in cannot be known, so it hides nothing. */
  #inStars(unit: Unit, wanted: Sought): Meaning {
    return first(unit.stars.toReversed(), (at) => {
      const found = this.#member(this.meaningOf(unit, at), wanted);
      return found === OUTSIDE ? undefined : found;
    });
  }

  #inPackage(folder: string, wanted: Sought, accept: (unit: Unit) => boolean): Declared | undefined {
    const files = this.symbols
      .declarers(wanted.name)
      .filter(({ path, language }) => language === "go" && folderOf(path) === folder);
    return first(files, (file) => (accept(this.symbols.unit(file)) ? this.#declaredIn(file.path, wanted) : undefined));
  }

  #free(unit: Unit, use: Use): Meaning {
    const [wanted, { path }] = [sought(unit, use), unit.file];
    switch (unit.family) {
      case "python":
        return this.#inStars(unit, wanted) ?? (unit.stars.length > 0 ? undefined : OUTSIDE);
      case "go":
        return (
          this.#inPackage(folderOf(path), wanted, (other) => other.package === unit.package) ??
          this.#inStars(unit, wanted) ??
          OUTSIDE
        );
      case "rust":
        return (
          this.#inModule(path, wanted) ?? (use.kind === "through" ? this.modules.resolve(path, use.name) : undefined)
        );
      case "java": {
        const holders: Declared[] = [];
        for (let holder = unit.symbols[use.within] ?? null; holder; holder = holder.parent) holders.push(holder);
        // A class's own bases are named outside its body. The members of an anonymous one stand under the method around it.
        const around = holders.slice(/^(extends|implements)$/.test(use.kind) ? 1 : 0);
        const member = first(around, (holder) =>
          isFunction(holder) || holder.kind === "variable"
            ? pick(holder.children, wanted)
            : this.#member(holder, wanted),
        );
        const isType = /^\p{Lu}/u.test(use.name);
        const sibling = (): Meaning =>
          isType ? this.#inModule(`${unit.package.replaceAll(".", "/")}/`, wanted) : undefined;
        return member ?? this.#declaredIn(path, wanted) ?? sibling() ?? this.#inStars(unit, wanted);
      }
      default:
        return undefined;
    }
  }

  /** pytest looks in the test's class, its file, and each `conftest.py` above it. */
  #fixture(unit: Unit, use: Use): Meaning {
    const [wanted, asker] = [sought(unit, use), unit.symbols[use.within]];
    const homes = [unit.file.path, ...foldersAbove(unit.file.path).map((folder) => inside(folder, "conftest.py"))];
    const find = (home: Meaning): Meaning => {
      const found = declaredOnly(this.#member(home, wanted));
      return found && found !== asker && isFunction(found) ? found : undefined;
    };
    return first([asker?.parent ?? undefined, ...homes], find) ?? OUTSIDE;
  }
}

function sought(by: Unit, { name, kind }: Pick<Use, "name" | "kind">): Sought {
  return { name, kind, by, seen: new Set() };
}

/** A field and a method may share a name. */
function pick(symbols: readonly Declared[], { name, kind }: Sought): Declared | undefined {
  const named = symbols.filter(
    (symbol) => symbol.name === name && symbol.kind !== "impl" && !(symbol.name === symbol.owner && isFunction(symbol)),
  );
  return named.find((symbol) => isFunction(symbol) === (kind === "calls")) ?? named[0];
}

function first<T, Found>(items: readonly T[], find: (item: T) => Found | undefined): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** In Java, a method with other parameters takes the place of none. Type variables are short, and may stand for anything. */
function isOverload(own: Declared, base: Declared): boolean {
  if (own.file.language !== "java" || own.signatures.length === 0) return false;
  const agrees = ({ parameters }: Signature, other: Signature): boolean =>
    parameters.length === other.parameters.length &&
    other.parameters.every(
      ({ type }, at) => type.length < 3 || type.split("<")[0] === parameters[at]?.type.split("<")[0],
    );
  return !own.signatures.some((signature) => base.signatures.some((other) => agrees(signature, other)));
}
