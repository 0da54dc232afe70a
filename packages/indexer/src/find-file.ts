import { SurefootError } from "@surefoot/common";
import type { SkipReason } from "./facts/screen.js";
import type { IndexedFile, IndexView } from "./view.js";

const LIST_IT = "List it under index.include in .surefoot/config.yaml to index it anyway.";

const SKIPS: Record<SkipReason, [what: string, hint: string]> = {
  binary: ["it is binary", "Name a text file."],
  minified: ["it looks minified", LIST_IT],
  generated: ["it looks generated", LIST_IT],
  oversized: ["it is over the size limit", "Raise index.maxFileKilobytes in .surefoot/config.yaml."],
  secret: ["files of that name hold credentials", "Surefoot never reads such files. Name another."],
  symlink: ["it is a symlink", "Name the file that it points to."],
  repository: [
    "it is another repository, or a submodule that is not checked out",
    "Run Surefoot inside it, or run `git submodule update --init`.",
  ],
  unreadable: ["it cannot be read", "Check its permissions."],
  excluded: ["the config excludes it", "Remove it from index.exclude in .surefoot/config.yaml."],
};

/** As a clause, such as "it looks generated". */
export function whySkipped(reason: SkipReason): string {
  return SKIPS[reason][0];
}

/**
 * The indexed file at a repository-relative path. Letter case and the encoding of accents are forgiven if only one
 * file fits. Throws `NOT_INDEXED`, saying why.
 */
export function findFile(view: IndexView, path: string): IndexedFile {
  const loosely = (text: string): string => text.normalize().toLowerCase();
  const known = [...view.files, ...view.skipped];
  const exact = known.filter((file) => file.path === path);
  const [found, ...others] = exact.length > 0 ? exact : known.filter((file) => loosely(file.path) === loosely(path));
  if (found && others.length === 0) {
    if (!("reason" in found)) return found;
    const [what, hint] = SKIPS[found.reason];
    throw new SurefootError("NOT_INDEXED", `${found.path} is not indexed: ${what}.`, { hint });
  }
  const outer = view.skipped.find((skipped) => path.startsWith(`${skipped.path}/`));
  if (outer) return findFile(view, outer.path);
  if (known.some((file) => file.path.startsWith(`${path}/`)) || path === "")
    throw new SurefootError("NOT_INDEXED", `${path || "."} is a folder.`, { hint: "Name a file in it." });
  const name = loosely(`/${path.split("/").at(-1)}`);
  const alike = view.files.filter((file) => loosely(`/${file.path}`).endsWith(name)).slice(0, 5);
  throw new SurefootError("NOT_INDEXED", `The repository has no file ${path}, or git ignores it.`, {
    hint:
      alike.length > 0
        ? `Did you mean ${alike.map((file) => file.path).join(" or ")}?`
        : "`git ls-files` lists the files.",
  });
}
