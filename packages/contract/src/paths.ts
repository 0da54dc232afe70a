import picomatch from "picomatch";

export function isUnder(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** A folder and each one above it, ending with the root. */
export function foldersUp(folder: string): string[] {
  const parts = folder === "." ? [] : folder.split("/");
  return [...parts.map((_, at) => parts.slice(0, parts.length - at).join("/")), "."];
}

/** Matches paths against globs from the root. A folder stands for all that is in it. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const plain = globs.map((glob) => glob.normalize().replace(/^(\.?\/)+|\/+$/g, "") || ".");
  const matches = picomatch(
    plain.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, nonegate: true },
  );
  return (path) => plain.some((glob) => isUnder(path.normalize(), glob)) || matches(path.normalize());
}
