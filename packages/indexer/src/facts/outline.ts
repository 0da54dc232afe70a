export type SymbolKind =
  "function" | "method" | "class" | "interface" | "enum" | "type" | "impl" | "module" | "macro" | "variable" | "test";

/** Something that a file defines. Lines count from 1 and include both ends. */
export interface Definition {
  readonly name: string;
  /** Structs, unions and records count as `class`; traits as `interface`; namespaces as `module`. */
  readonly kind: SymbolKind;
  /** The name of the type, module or function that it belongs to. */
  readonly owner: string | null;
  /** How many definitions enclose it. */
  readonly depth: number;
  readonly start: number;
  readonly end: number;
}

/** A run of lines the size of a definition. Chunks never overlap, and every word of a file is in one. */
export interface Chunk {
  /** The first line, which may be that of a comment above the definition. */
  readonly start: number;
  readonly end: number;
  /** The innermost definition that it is, or is a part of. */
  readonly definition: Definition | null;
}

export interface Outline {
  /** In order of position, each before those inside it. */
  readonly definitions: readonly Definition[];
  readonly chunks: readonly Chunk[];
}

export function isCallable(kind: string): boolean {
  return kind === "function" || kind === "method" || kind === "test";
}

/** `Owner.name`, or the name alone. */
export function qualifiedName({ name, owner }: Pick<Definition, "name" | "owner">): string {
  return owner ? `${owner}.${name}` : name;
}

type PackedOutline = [[string, SymbolKind, string | null, number, number, number][], [number, number, number][]];

export function packOutline({ definitions, chunks }: Outline): string {
  const places = new Map<Definition | null, number>(definitions.map((definition, at) => [definition, at]));
  const packed: PackedOutline = [
    definitions.map(({ name, kind, owner, depth, start, end }) => [name, kind, owner, depth, start, end]),
    chunks.map(({ start, end, definition }) => [start, end, places.get(definition) ?? -1]),
  ];
  return JSON.stringify(packed);
}

export function unpackOutline(json: string): Outline {
  const [named, ranges]: PackedOutline = JSON.parse(json);
  const definitions = named.map(([name, kind, owner, depth, start, end]) => ({ name, kind, owner, depth, start, end }));
  return {
    definitions,
    chunks: ranges.map(([start, end, at]) => ({ start, end, definition: definitions[at] ?? null })),
  };
}
