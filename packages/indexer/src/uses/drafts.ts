// Declarations while their file is being read.
import type { Placed } from "../syntax/definitions.js";
import type { DeclarationKind, Signature } from "./facts.js";
import type { Mention, Value } from "./scope.js";

export interface Draft {
  readonly name: string;
  readonly kind: DeclarationKind;
  readonly owner: string | null;
  readonly start: number;
  readonly end: number;
  readonly parent: Draft | undefined;
  readonly signatures: Signature[];
  readonly bases: Mention[];
  value?: Value;
  of?: Value;
  isTest: boolean;
}

/** The offsets of some code that belongs to a declaration. */
export interface Span {
  readonly draft: Draft;
  readonly from: number;
  readonly to: number;
}

export class Drafts {
  readonly all: Draft[] = [];
  readonly spans: Span[] = [];
  readonly #byKey = new Map<Draft | undefined, Map<string, Draft>>();
  readonly #defined: SpanTree;

  constructor(placed: readonly Placed[]) {
    const open: Span[] = [];
    for (const { definition, from, to } of placed) {
      while ((open.at(-1)?.to ?? Infinity) <= from) open.pop();
      const { name, kind, owner, start, end } = definition;
      open.push({
        draft: this.add({ name, kind, owner, start, end, parent: open.at(-1)?.draft }, { from, to }),
        from,
        to,
      });
    }
    this.#defined = new SpanTree(this.spans);
  }

  /** A namesake of an earlier one is that one again. */
  add(made: Pick<Draft, "name" | "kind" | "owner" | "start" | "end" | "parent">, span?: Omit<Span, "draft">): Draft {
    const { name, kind, owner, parent } = made;
    const siblings = this.#byKey.get(parent) ?? new Map<string, Draft>();
    this.#byKey.set(parent, siblings);
    const key = kind === "impl" || kind === "test" ? `${this.all.length}` : `${owner} ${name} ${kind === "method"}`;
    const draft = siblings.get(key) ?? { ...made, signatures: [], bases: [], isTest: kind === "test" };
    if (!siblings.has(key)) this.all.push(draft);
    siblings.set(key, draft);
    if (span) this.spans.push({ draft, ...span });
    return draft;
  }

  has(parent: Draft, name: string): boolean {
    return this.#byKey.get(parent)?.has(`${parent.name} ${name} true`) ?? false;
  }

  /** The innermost of the outline's definitions that holds an offset. */
  around(offset: number): Draft | undefined {
    return this.#defined.around(offset)?.draft;
  }
}

export class SpanTree {
  /** Each before those inside it. */
  readonly spans: readonly Span[];
  readonly #outer = new Map<Span, Span | undefined>();

  constructor(spans: readonly Span[]) {
    this.spans = spans.toSorted((a, b) => a.from - b.from || b.to - a.to);
    const open: Span[] = [];
    for (const span of this.spans) {
      while ((open.at(-1)?.to ?? Infinity) <= span.from) open.pop();
      this.#outer.set(span, open.at(-1));
      open.push(span);
    }
  }

  around(offset: number): Span | undefined {
    let [low, high] = [0, this.spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.spans[middle]?.from ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    let span = this.spans[low - 1];
    while (span && span.to <= offset) span = this.#outer.get(span);
    return span;
  }
}
