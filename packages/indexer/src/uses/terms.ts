// The terms by which the graph finds the few files that it has to open.
import type { Declaration, Use } from "./facts.js";

const PARAMETER = /^[:*$]|[{<([]/;

/** The parts of a route or a URL's path. One that may be anything is `*`. */
export function segmentsOf(path: string): string[] {
  return path
    .split("/")
    .filter(Boolean)
    .map((segment) => (PARAMETER.test(segment) ? "*" : segment));
}

/** A route goes by its last fixed part, which any URL that it serves has too. */
export function termOfDeclaration({ kind, name }: Pick<Declaration, "kind" | "name">): string {
  return kind === "route" ? `/${segmentsOf(name).findLast((segment) => segment !== "*") ?? ""}` : name;
}

export function termsOfUse({ origin, kind, name }: Use): string[] {
  if (kind === "through" || origin === "module") return [];
  if (origin !== "url") return [name];
  const segments = segmentsOf(name);
  return [...(segments.length < 2 ? [""] : []), ...segments].map((segment) => `/${segment}`);
}
