import ignore from "ignore";
import picomatch from "picomatch";

/** Matches paths from the root against globs. A folder stands for all that is in it. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const plain = globs.map((glob) => glob.normalize().replace(/^(\.?\/)+|\/+$/g, "") || ".");
  const matches = picomatch(
    plain.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, nonegate: true },
  );
  const isUnder = (path: string): boolean => plain.some((glob) => glob === "." || `${path}/`.startsWith(`${glob}/`));
  return (path) => isUnder(path.normalize()) || matches(path.normalize());
}

/** Matches paths from the root against patterns that are written like lines of `.gitignore`. */
export function lineMatcher(patterns: readonly string[]): (path: string) => boolean {
  const rules = ignore({ allowRelativePaths: true }).add(
    patterns.map((line) => line.normalize().replace(/^\.\//, "/")),
  );
  return (path) => rules.ignores(path.normalize());
}
