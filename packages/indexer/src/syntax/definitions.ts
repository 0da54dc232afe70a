import { redactSecrets } from "@surefoot/common";
import { type Definition, isCallable } from "../facts/outline.js";
import type { Found } from "./rule.js";

const MAX_NAME = 120;

interface Scope {
  readonly endIndex: number;
  /** The nearest named definition, which is this one unless it is anonymous. */
  readonly definition: Definition | undefined;
  readonly local: boolean;
}

/** A definition, and its offsets in the text. */
export interface Placed {
  readonly definition: Definition;
  readonly from: number;
  readonly to: number;
}

/** Orders what the rules found and gives each its owner. Local variables and anonymous scopes are dropped. */
export function nestDefinitions(found: readonly Found[]): Placed[] {
  const placed = found.map((item) => ({ item, from: item.node.startIndex, to: item.node.endIndex }));
  placed.sort((a, b) => a.from - b.from || b.to - a.to);
  const definitions: Placed[] = [];
  const open: Scope[] = [];
  for (const { item, from, to } of placed) {
    while ((open.at(-1)?.endIndex ?? Infinity) <= from) open.pop();
    const outer = open.at(-1);
    const definition = define(item, outer);
    if (definition) definitions.push({ definition, from, to });
    open.push({
      endIndex: to,
      definition: definition ?? outer?.definition,
      local: outer?.local || isCallable(item.kind),
    });
  }
  return definitions;
}

function define({ kind, name, owner, node }: Found, outer: Scope | undefined): Definition | undefined {
  if (!name || (kind === "variable" && outer?.local)) return undefined;
  const start = node.startPosition.row + 1;
  const { row, column } = node.endPosition;
  const end = Math.max(start, column === 0 ? row : row + 1);
  const parent = outer?.definition;
  // A decorator or a `typedef` reports the definition that it wraps a second time.
  const wrappers: string[] = [kind, "type", ...(kind === "function" ? ["method"] : [])];
  if (parent?.name === name && parent.end === end && wrappers.includes(parent.kind)) return undefined;
  const inType = parent !== undefined && ["class", "interface", "impl", "enum"].includes(parent.kind);
  return {
    name: (/^\w+$/.test(name) ? name : redactSecrets(name).replace(/\s+/g, " ")).slice(0, MAX_NAME),
    kind: kind === "function" && (inType || owner) ? "method" : kind,
    owner: owner?.slice(0, MAX_NAME) ?? (parent && parent.kind !== "test" ? parent.name : null),
    depth: parent ? parent.depth + 1 : 0,
    start,
    end,
  };
}
