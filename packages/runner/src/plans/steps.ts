// What a model proposed, checked. Nothing here trusts it.
import { posix } from "node:path";
import type { Level } from "@surefoot/workspace";
import { LEVELS } from "@surefoot/workspace/internal";

const MAX_STEPS = 20;
const GLOB = /[*?[{(!+@].*/s;

export interface Step {
  readonly title: string;
  readonly description: string | null;
  readonly scope: readonly string[];
  readonly level: Level;
  /** Steps' numbers, from 1. */
  readonly dependsOn: readonly number[];
  /** Those, and the earlier steps that may change the same files. */
  readonly after: readonly number[];
}

/** The folder or file that all of a glob's matches are under. */
function stemOf(glob: string): string {
  const plain = GLOB.test(glob) ? glob.replace(GLOB, "").replace(/[^/]*$/, "") : glob;
  return posix
    .normalize(plain || ".")
    .replace(/^\.$|\/$/, "")
    .replace(/^\.$/, "");
}

/** It may say yes for two globs that no file matches both of, but never no for two that one does. */
export function mayOverlap(a: readonly string[], b: readonly string[]): boolean {
  const stems = (globs: readonly string[]): string[] => globs.map((glob) => stemOf(glob).normalize().toLowerCase());
  const holds = (outer: string, inner: string): boolean => !outer || `${inner}/`.startsWith(`${outer}/`);
  return stems(a).some((one) => stems(b).some((other) => holds(one, other) || holds(other, one)));
}

/** `leadsOut` says whether a link takes a path from the root out of the repository. */
export function checkSteps(
  proposal: unknown,
  leadsOut: (path: string) => boolean,
): { steps: Step[]; problems: string[] } {
  const { steps: given } = Object(proposal);
  if (!Array.isArray(given) || given.length === 0) return { steps: [], problems: ["The answer holds no steps."] };
  if (given.length > MAX_STEPS)
    return { steps: [], problems: [`It has ${given.length} steps, and the most is ${MAX_STEPS}.`] };
  const [steps, problems]: [Step[], string[]] = [[], []];
  for (const [at, one] of given.entries()) {
    const { title, description, level: named = "standard", ...rest } = Object(one);
    const refuse = (why: string): void => void problems.push(`Step ${at + 1} ${why}.`);
    const scope: string[] = [rest.scope ?? []]
      .flat()
      .filter((glob) => typeof glob === "string" && glob.trim())
      .map((glob) => glob.trim());
    const dependsOn: unknown[] = [rest.dependsOn ?? rest.depends_on ?? []].flat();
    const level = LEVELS.find((known) => known === String(named).toLowerCase());
    if (typeof title !== "string" || !title.trim() || title.length > 500) refuse("has no title of one line");
    if (scope.length === 0) refuse("has no scope");
    for (const glob of scope)
      if (/(^|[{,(|])([/~\\]|[a-z]:)|(^|[/\\{,(|])\.(\.|git)($|[/\\},)|])|\0/i.test(glob) || leadsOut(stemOf(glob)))
        refuse(`has a scope outside the repository: ${glob}`);
    if (!level) refuse(`has the unknown level ${JSON.stringify(named)}`);
    for (const other of dependsOn)
      if (!/^[1-9]\d*$/.test(String(other)) || Number(other) > at)
        refuse(`depends on ${JSON.stringify(other)}, which is not an earlier step`);
    const numbers = [...new Set(dependsOn.map(Number))];
    const after = steps.flatMap((earlier, index) =>
      numbers.includes(index + 1) || mayOverlap(earlier.scope, scope) ? index + 1 : [],
    );
    const text = typeof description === "string" && description.trim() ? description.slice(0, 10_000) : null;
    steps.push({
      title: String(title),
      description: text,
      scope,
      level: level ?? "standard",
      dependsOn: numbers,
      after,
    });
  }
  return { steps: problems.length > 0 ? [] : steps, problems };
}
