// Turns what a reader noted into facts: each mention is looked up in its scope, and those that agree are joined.
import { termId } from "../terms.js";
import { type Draft, type Span, SpanTree } from "./drafts.js";
import type { Declaration, FileFacts, Use } from "./facts.js";
import type { Reader } from "./reader.js";
import type { Binding, Mention, Value } from "./scope.js";

const HEAD_CHARACTERS = 200;
/** What stands around a file's declarations, and does nothing by itself. */
const DECLARING =
  /\bexport\s*(type\s*)?(\{[^}]*\}|\*)(\s*from\s*\S+)?|\b(export|default|declare|const|let|var|type)\b(\s*\(\s*\))?|^\s*(#\[.*\]|(pub )?mod \w+;)/gm;

export function finish(reader: Reader, text: string): FileFacts {
  const { drafts, dialect, top } = reader;
  const places = new Map<Draft | undefined, number>(drafts.all.map((draft, at) => [draft, at]));
  const placeOf = (draft: Draft | undefined): number => places.get(draft) ?? -1;
  const spans = new SpanTree(drafts.spans);
  const unsure = new Set<Binding | Draft>();
  for (const [{ name, at, scope }, value] of reader.assignments) {
    const binding = scope.find(name, at);
    const holder = binding?.declaration ?? binding;
    if (!holder) continue;
    if (holder.value && holder.value.name !== value.name) unsure.add(holder);
    holder.value ??= value;
  }
  for (const holder of unsure) holder.value = undefined;

  const table = new UseTable(reader, placeOf, (offset) => placeOf(spans.around(offset)?.draft));
  for (const mention of reader.mentions) if (mention.kind !== "through") table.placeOf(mention);
  const imported = [...(dialect.offersImports ? top.bindings : [])].flatMap(([name, bindings]) => {
    const alias = bindings.at(-1)?.alias;
    return alias ? [[name, alias] as const] : [];
  });
  const offers = [...imported, ...reader.offers].map(([name, mention]) => [name, table.placeOf(mention)] as const);
  const offered = new Set(
    offers.map(([, use]) => table.uses[use]).map((use) => use?.origin === "declaration" && use.base),
  );

  const heads = new Map(drafts.spans.map(({ draft, from }) => [draft, text.slice(from, from + HEAD_CHARACTERS)]));
  const isExported = (draft: Draft): boolean => {
    const { name, parent, kind } = draft;
    if (offered.has(placeOf(draft))) return true;
    if (dialect.isPrivate(name, heads.get(draft) ?? "") || /^(function|method|test)$/.test(parent?.kind ?? ""))
      return false;
    return parent && parent.kind !== "impl" ? isExported(parent) : kind === "method" || reader.offers.size === 0;
  };
  const code = ownCode(text, spans, reader.remarks);
  const declarations = drafts.all.map(
    (draft): Declaration => ({
      ...draft,
      parent: placeOf(draft.parent),
      isExported: isExported(draft),
      digest: digestOf(withoutName(code.get(draft) ?? "", draft.name), dialect.isIndented),
      value: table.placeOf(draft.value),
      of: table.placeOf(draft.of),
      bases: draft.bases.map((base) => table.placeOf(base)),
    }),
  );
  const stars = reader.stars.map((star) => table.placeOf(star));
  for (const { lines } of table.uses) lines.sort((a, b) => a - b);
  return {
    declarations,
    uses: table.uses,
    offers,
    stars,
    package: reader.package,
    digest: digestOf(code.get(undefined)?.replace(DECLARING, "") ?? "", dialect.isIndented),
    isUnread: false,
  };
}

const STRING_OR_LAYOUT =
  /("""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)|\s+|;(?=\s*(?:\}|$))|,(?=\s*\n\s*[)}\]])/gm;

/** Spaces, quotes, and the commas and semicolons that a formatter may add, do not count. */
export function digestOf(code: string, isIndented = false): number {
  const kept = (found: string, string: string | undefined): string =>
    string?.replace(/^'|'$/g, '"') ?? (isIndented && found.includes("\n") ? found.slice(found.lastIndexOf("\n")) : "");
  return termId("text", code.trim().replace(STRING_OR_LAYOUT, kept));
}

/** Without the first whole word that is `name`. */
function withoutName(code: string, name: string): string {
  let at = code.indexOf(name);
  while (name && at >= 0 && /[\w$]/.test((code[at - 1] ?? "") + (code[at + name.length] ?? "")))
    at = code.indexOf(name, at + 1);
  return at < 0 ? code : code.slice(0, at) + code.slice(at + name.length);
}

/** Each declaration's text, without its comments and the declarations inside it. */
function ownCode(text: string, tree: SpanTree, remarks: Reader["remarks"]): Map<Draft | undefined, string> {
  const edges = (span: Span): number[] => [span.from, span.to];
  const cuts = Int32Array.from([0, text.length, ...tree.spans.flatMap(edges), ...remarks.flat()]).sort();
  const ends = new Map(remarks);
  let skipTo = 0;
  const code = new Map<Draft | undefined, string>();
  cuts.forEach((from, at) => {
    const draft = tree.around(from)?.draft;
    skipTo = Math.max(skipTo, ends.get(from) ?? 0);
    if (from >= skipTo) code.set(draft, (code.get(draft) ?? "") + text.slice(from, cuts[at + 1] ?? from));
  });
  return code;
}

class UseTable {
  readonly uses: (Use & { lines: number[] })[] = [];
  readonly #byKey = new Map<string, number>();
  readonly #byMention = new Map<Mention, number>();

  constructor(
    private readonly reader: Reader,
    private readonly declarationAt: (draft: Draft | undefined) => number,
    private readonly within: (offset: number) => number,
  ) {}

  /** The place of the use that a value stands for, or -1. A local variable stands for what it was given. */
  placeOf(mention: Value): number {
    if (!mention) return -1;
    let place = this.#byMention.get(mention);
    if (place === undefined) {
      // `a = a.next` leads back here.
      this.#byMention.set(mention, -1);
      place = this.#add(mention);
      this.#byMention.set(mention, place);
    }
    return place;
  }

  #add(mention: Mention): number {
    const { name, origin, base, declaration, scope, at, kind } = mention;
    if (origin === "declaration") return this.#join(mention, { name, origin, base: this.declarationAt(declaration) });
    if (origin !== "name") return this.#join(mention, { name, origin, base: this.placeOf(base) });
    const isCallee = kind === "calls" && this.reader.dialect.callsSkipVariables;
    const binding = scope.find(name, at, isCallee ? ({ alias }: Binding) => alias !== undefined : undefined);
    if (!binding) return this.#join(mention, { name, origin: "free", base: -1 });
    if (binding.declaration)
      return this.#join(mention, { name, origin: "declaration", base: this.declarationAt(binding.declaration) });
    const aliased = binding.alias && this.uses[this.placeOf(binding.alias)];
    return aliased ? this.#join(mention, aliased) : this.placeOf(binding.value);
  }

  #join(
    { kind, at, line, shape = "" }: Mention,
    { name, origin, base }: Pick<Use, "name" | "origin" | "base">,
  ): number {
    const within = kind === "through" && origin !== "free" ? -1 : this.within(at);
    const key = `${name} ${kind} ${origin} ${base} ${within} ${shape}`;
    const place = this.#byKey.get(key) ?? this.uses.push({ name, kind, origin, base, within, shape, lines: [] }) - 1;
    this.#byKey.set(key, place);
    const lines = this.uses[place]?.lines ?? [];
    if (kind !== "through" && !lines.includes(line)) lines.push(line);
    return place;
  }
}
