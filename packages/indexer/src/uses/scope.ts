import type { Draft } from "./drafts.js";
import type { Origin, UseKind } from "./facts.js";

/** One occurrence of a name. With the origin `name`, its scope has yet to say what it is. */
export interface Mention {
  readonly name: string;
  kind: UseKind;
  shape?: string;
  readonly origin: Origin | "name";
  readonly base?: Mention;
  readonly declaration?: Draft;
  readonly scope: Scope;
  /** Its offset, and its line. */
  readonly at: number;
  readonly line: number;
}

/** What is known of an expression: the mention that it is, or that gives its type. */
export type Value = Mention | undefined;

/** What a name stands for. With neither a declaration nor an alias, it is a local variable. */
export interface Binding {
  /** The offset from which it holds. */
  readonly since: number;
  readonly declaration?: Draft;
  readonly alias?: Mention;
  value?: Value;
}

export class Scope {
  readonly bindings = new Map<string, Binding[]>();
  /** What `this` is here. */
  self: Value;
  /** What a function returns, in each place that it does. */
  readonly results: Value[] = [];

  constructor(
    readonly kind: "file" | "class" | "function" | "block",
    readonly outer: Scope | undefined,
    /** Whether a name that is bound anywhere in it is bound all through it. */
    private readonly hoists: boolean,
  ) {
    this.self = outer?.self;
  }

  /** The nearest scope that is not a block. */
  get home(): Scope {
    return this.kind === "block" && this.outer ? this.outer.home : this;
  }

  bind(name: string, binding: Binding): void {
    if (!this.bindings.get(name)?.push(binding)) this.bindings.set(name, [binding]);
  }

  /** What `name` means at an offset. A class's own names cannot be seen from its methods. */
  find(name: string, at: number, accept: (binding: Binding) => boolean = () => true): Binding | undefined {
    let isDeferred = false;
    for (let scope: Scope | undefined = this; scope; scope = scope.outer) {
      const all = scope.kind === "class" && isDeferred ? undefined : scope.bindings.get(name)?.filter(accept);
      const found = all?.findLast(({ since }) => since <= at) ?? (scope.hoists ? all?.[0] : undefined);
      // Which of several assignments holds here depends on the way that the program took.
      const isUnsure =
        scope.hoists &&
        found?.value &&
        !found.declaration &&
        all?.some(({ value }) => value && value.name !== found.value?.name);
      if (found) return isUnsure ? { since: found.since } : found;
      isDeferred ||= scope.kind === "function";
    }
    return undefined;
  }
}
