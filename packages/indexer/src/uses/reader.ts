import type { SyntaxNode } from "../syntax/plain-tree.js";
import type { Draft, Drafts } from "./drafts.js";
import type { DeclarationKind, UseKind } from "./facts.js";
import { type Mention, Scope, type Value } from "./scope.js";
import { shapeOf, signatureOf } from "./signature.js";

/** Reads one node, and gives what is known of it as an expression. */
// biome-ignore lint/suspicious/noConfusingVoidType: most handlers have no value to give
export type Handler = (node: SyntaxNode, reader: Reader) => Value | void;

/** How one language binds and uses names. */
export interface Dialect {
  /** By type of node. One with no handler has its children read. */
  readonly handlers: Readonly<Record<string, Handler>>;
  /** Whether a variable is bound all through its scope, and not only after its declaration. */
  readonly hoists: boolean;
  /** Whether a call passes over variables of the same name. */
  readonly callsSkipVariables?: boolean;
  /** Whether importers can see what the file imports, and not only what it offers. */
  readonly offersImports?: boolean;
  /** Whether moving a line sideways changes what it does. */
  readonly isIndented?: boolean;
  /** `code` is the start of the declaration's text. */
  isPrivate(name: string, code: string): boolean;
}

export function child(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((one) => one.field === field);
}

export function children(node: SyntaxNode | undefined, field: string): SyntaxNode[] {
  return node?.children.filter((one) => one.field === field) ?? [];
}

export const endOf = (node: SyntaxNode): number => node.start + node.text.length;

/** These run no code of the file's own. */
const IMPORTS = new Set(
  "import_statement import_from_statement import_declaration use_declaration package_clause package_declaration".split(
    " ",
  ),
);

/** Walks one file, and notes each name that it binds or mentions. Dialects drive it. */
export class Reader {
  readonly mentions: Mention[] = [];
  readonly offers = new Map<string, Mention>();
  readonly stars: Mention[] = [];
  /** Comments, imports and the like, as offsets. */
  readonly remarks: [from: number, to: number][] = [];
  /** Assignments to names that are declared elsewhere. */
  readonly assignments: [name: Mention, value: Mention][] = [];
  readonly top: Scope;
  scope: Scope;
  package = "";

  constructor(
    readonly drafts: Drafts,
    readonly dialect: Dialect,
  ) {
    this.top = new Scope("file", undefined, true);
    this.scope = this.top;
  }

  walk(node: SyntaxNode | undefined): Value {
    if (!node) return undefined;
    if (this.scope === this.top && IMPORTS.has(node.type)) this.remarks.push([node.start, endOf(node)]);
    const handler = this.dialect.handlers[node.type];
    if (handler) return handler(node, this) ?? undefined;
    if (node.type.endsWith("comment")) this.remarks.push([node.start, endOf(node)]);
    else for (const inner of node.children) this.walk(inner);
    return undefined;
  }

  /** Reads the children that are in none of these fields, and gives their values. */
  rest(node: SyntaxNode, ...fields: string[]): Value[] {
    return node.children.filter(({ field }) => !field || !fields.includes(field)).map((inner) => this.walk(inner));
  }

  scoped<T>(kind: Scope["kind"], read: (scope: Scope) => T): T {
    const outer = this.scope;
    this.scope = new Scope(kind, outer, this.dialect.hoists && kind !== "class");
    const result = read(this.scope);
    this.scope = outer;
    return result;
  }

  mention(
    node: SyntaxNode,
    origin: Mention["origin"],
    more: Partial<Pick<Mention, "name" | "kind" | "base" | "declaration">> = {},
  ): Mention {
    const { name = node.text, kind = "references", base, declaration } = more;
    const mention = { name, kind, origin, base, declaration, scope: this.scope, at: node.start, line: node.line };
    this.mentions.push(mention);
    return mention;
  }

  member(base: Value, node: SyntaxNode | undefined, kind?: UseKind): Value {
    if (!node) return undefined;
    const isInherited = base?.origin === "inherited" && base.name === "";
    return this.mention(node, isInherited ? "inherited" : "member", { base: isInherited ? base.base : base, kind });
  }

  module(node: SyntaxNode, specifier: string): Mention {
    return this.mention(node, "module", { name: specifier, kind: "through" });
  }

  /** `super`, as something to take a member of. */
  inherited(node: SyntaxNode): Value {
    return this.mention(node, "inherited", { name: "", kind: "through", base: this.scope.self });
  }

  /** A declaration as a value, such as the class that `this` is. */
  pointTo(node: SyntaxNode, declaration: Draft | undefined, kind: UseKind = "through"): Value {
    return declaration && this.mention(node, "declaration", { name: declaration.name, kind, declaration });
  }

  /** Says how an expression is used. One that is already the result of a call stays a call. */
  usedAs(kind: UseKind, value: Value): Value {
    if (value && value.kind !== "calls" && value !== this.scope.self) value.kind = kind;
    return value;
  }

  called(value: Value, list: SyntaxNode | undefined): Value {
    if (value && value.kind !== "calls") value.shape = shapeOf(list?.children ?? []);
    return this.usedAs("calls", value);
  }

  /** The outline's definition that a name introduces, if it does. */
  defined(name: SyntaxNode | undefined): Draft | undefined {
    const draft = name && this.drafts.around(name.start);
    return draft && draft.name === name.text ? draft : undefined;
  }

  /** Binds a function, class or other named definition, all through its scope. */
  define(name: SyntaxNode | undefined, since = 0): Draft | undefined {
    const declaration = this.defined(name);
    if (name) this.scope.bind(name.text, { since, declaration });
    return declaration;
  }

  /** Binds a variable. At the top of a file it is a declaration. `statement` is all that declares it. */
  variable(name: SyntaxNode, value: Value, statement: SyntaxNode, scope = this.scope): Draft | undefined {
    const isLocal = scope.kind === "function" || scope.kind === "block";
    const own = this.defined(name);
    const declaration = isLocal
      ? undefined
      : own && own.kind !== "method"
        ? own
        : this.declare("variable", name, undefined);
    if (declaration) declaration.value ??= value;
    // `except ImportError: yaml = None` leaves the name to the import.
    if (scope.kind !== "file" || !scope.bindings.has(name.text))
      scope.bind(name.text, { since: scope.kind === "file" ? 0 : endOf(statement), declaration, value });
    return declaration;
  }

  local(name: SyntaxNode | undefined, value?: Value): void {
    if (name) this.scope.bind(name.text, { since: name.start, value });
  }

  alias(name: string, alias: Value): void {
    if (alias) this.scope.bind(name, { since: this.scope === this.top ? alias.at : 0, alias });
  }

  /** Adds a declaration that the outline does not list. The code of `whole` then belongs to it. */
  declare(
    kind: DeclarationKind,
    name: SyntaxNode,
    whole: SyntaxNode | undefined,
    parent = this.drafts.around(name.start),
    spelled = name.text,
  ): Draft {
    const { line: start, text } = whole ?? name;
    const made = {
      name: spelled,
      kind,
      owner: parent?.name ?? null,
      start,
      end: start + text.split("\n").length - 1,
      parent,
    };
    return this.drafts.add(made, whole && { from: whole.start, to: endOf(whole) });
  }

  /** Notes a field that a method gives to `this`. */
  assignField(name: SyntaxNode | undefined, value: Value): void {
    const owner = this.scope.self?.declaration;
    if (!name || owner?.kind !== "class" || this.drafts.has(owner, name.text)) return;
    this.declare("field", name, undefined, owner).value ??= value;
  }

  /**
   * Reads a function in a scope of its own. `read` binds its parameters, reads its body, and gives the type that it
   * is declared to return. With none, a function that returns in one place returns what that does.
   */
  callable(node: SyntaxNode, draft: Draft | undefined, read: (scope: Scope) => Value): void {
    draft?.signatures.push(signatureOf(node));
    this.scoped("function", (scope) => {
      const result = read(scope) ?? (scope.results.length === 1 ? scope.results[0] : undefined);
      if (draft) draft.value ??= result;
    });
  }

  inherit(draft: Draft | undefined, kind: "extends" | "implements", bases: readonly Value[]): void {
    for (const base of bases) if (base && this.usedAs(kind, base)) draft?.bases.push(base);
  }
}

export const skip: Handler = () => {};
export const named: Handler = (node, reader) => reader.mention(node, "name");
export const block: Handler = (node, reader) => void reader.scoped("block", () => reader.rest(node));
export const returned: Handler = (node, reader) => void reader.scope.home.results.push(reader.rest(node)[0]);
/** For a node that has the value of its first child, as brackets do. */
export const transparent: Handler = (node, reader) => reader.rest(node)[0];

/** The same handler for each of some types of node. */
export function each(types: string, handler: Handler): Record<string, Handler> {
  return Object.fromEntries(types.split(/\s+/).map((type) => [type, handler]));
}
