// Agents change weekly, so a payload is read leniently: a field of the wrong type is a missing one.

function own(value: unknown, key: string | number): unknown {
  return typeof value === "object" && value !== null && Object.hasOwn(value, key)
    ? (value as Record<string, unknown>)[key]
    : undefined;
}

export function field(value: unknown, ...path: readonly (string | number)[]): unknown {
  let inner = value;
  for (const key of path) inner = own(inner, key);
  return inner;
}

/** The first of these fields that holds text. */
export function textIn(value: unknown, ...keys: readonly string[]): string | undefined {
  for (const key of keys) {
    const one = own(value, key);
    if (typeof one === "string") return one;
  }
  return undefined;
}

export function countIn(value: unknown, key: string | number): number | undefined {
  const count = Number(own(value, key));
  return Number.isSafeInteger(count) && count > 0 ? count : undefined;
}

export function listIn(value: unknown, ...path: readonly string[]): unknown[] {
  const list = field(value, ...path);
  return Array.isArray(list) ? list : [];
}

/** Leaves out what is `undefined`, and gives `null` if that is all. */
export function compact(reply: Readonly<Record<string, unknown>>): Record<string, unknown> | null {
  const entries = Object.entries(reply).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

/** A text, or the texts in a list of blocks. */
export function textsIn(content: unknown): string {
  if (typeof content === "string") return content;
  return Array.isArray(content) ? content.flatMap((block) => textIn(block, "text") ?? []).join("\n") : "";
}

/** The object on a line of JSON, if that is what the line holds. */
export function objectIn(line: string): object | undefined {
  try {
    return line.trimStart().startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
