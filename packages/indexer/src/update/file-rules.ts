import { isSecretPath } from "@surefoot/common";
import type { Config, TreeEntry } from "@surefoot/workspace";
import { type SkipReason, screenName } from "../facts/screen.js";

export interface FileRules {
  /** Why the file should not even be read, if it should not. */
  skip(entry: TreeEntry): SkipReason | undefined;
  /** Whether the config asks for this file, however it looks. */
  wanted(path: string): boolean;
}

export async function fileRules(settings: Config["index"]): Promise<FileRules> {
  const excluded = await matcher(settings.exclude);
  const wanted = await matcher(settings.include);
  return {
    wanted,
    skip({ path, kind, size }) {
      if (excluded(path)) return "excluded";
      if (kind !== "file") return kind;
      if (isSecretPath(path)) return "secret";
      return screenName(path, wanted(path)) ?? (size > settings.maxFileKilobytes * 1024 ? "oversized" : undefined);
    },
  };
}

async function matcher(patterns: readonly string[]): Promise<(path: string) => boolean> {
  if (patterns.length === 0) return () => false;
  const { default: ignore } = await import("ignore");
  // Accents may be one character in a file's name and two in the config, or the other way round.
  const rules = ignore({ allowRelativePaths: true }).add(
    patterns.map((line) => line.normalize().replace(/^\.\//, "/")),
  );
  return (path) => rules.ignores(path.normalize());
}
