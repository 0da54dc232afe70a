import { posix } from "node:path";
import type { IndexedFile } from "@surefoot/indexer";
import { roleOf } from "@surefoot/indexer/internal";
import type { Draft } from "../finding.js";
import type { Survey } from "../survey.js";
import { isUnder } from "./packages.js";

/** A log is true of its own day, and a template or a partial is read from somewhere else. */
const ELSEWHERE = /(^|\/)(change(log|s)|history|news|release)[^/]*(\/|$)|template|(^|\/)_[^/]*$/i;
const SITE =
  /(^|\/)(mkdocs\.ya?ml|docusaurus\.config\.\w+|_config\.yml|\.vitepress|\.vuepress|book\.(toml|json)|hugo\.\w+|conf\.py|_sidebar\.md)$/;

const loosely = (anchor: string): string => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function decoded(text: string): string {
  return new URLSearchParams(`x=${text.replace(/[+&]/g, encodeURIComponent)}`).get("x")?.normalize() ?? text;
}

/** Links within the repository, as GitHub follows them. In a site's pages, only those that name a Markdown file. */
export async function brokenLinks(survey: Survey): Promise<Draft[]> {
  const paths = [...survey.paths];
  const sites = paths.flatMap((path) => (SITE.test(path) ? posix.dirname(path).replace(/^\.$/, "docs") : []));
  // What is behind a link or in a submodule is not known.
  const closed = survey.view.skipped.flatMap(({ path, reason }) =>
    reason === "symlink" || reason === "repository" ? path : [],
  );
  const pages = survey.view.files.filter(
    (file) => survey.of(file).page && file.role !== "test" && !ELSEWHERE.test(file.path),
  );
  const missing = pages.flatMap((file) => {
    const { links = [], hasFrontMatter } = survey.of(file).page ?? {};
    const isInSite =
      (hasFrontMatter && !/\/SKILL\.md$/.test(file.path)) || sites.some((site) => isUnder(file.path, site));
    return links.flatMap(({ target, line }): (Draft & { wanted?: string })[] => {
      const [, written = "", anchor = ""] = /^([^#?]*)[^#]*#?(.*)/.exec(target) ?? [];
      const path = written
        ? posix
            .join(written.startsWith("/") ? "." : posix.dirname(file.path), decoded(written))
            .replace(/(?<=.)\/$/, "")
        : file.path;
      const isForeign =
        /^\/[^.]*$/.test(written) || /^\.\.(\/|$)|[{}<$]/.test(path) || closed.some((one) => isUnder(path, one));
      if (isForeign || (isInSite && written && (written.startsWith("/") || !/\.md$/i.test(written)))) return [];
      const found = { rule: "broken-link", path: file.path, line, anchor: target };
      if (survey.paths.has(path.normalize()))
        return anchorProblem(survey, survey.files.get(path), anchor, isInSite).map(({ message, to }) => ({
          ...found,
          message,
          remedy: to ? { kind: "replace", from: target, to: `${written}#${to}` } : undefined,
        }));
      if (isInSite && paths.some((one) => one.endsWith(`/${decoded(written)}`))) return [];
      const to = movedTo(paths, path);
      const spelled =
        to &&
        encodeURI(posix.relative(`/${posix.dirname(file.path)}`, `/${to}`)).replace(
          /[()]/g,
          (one) => `%${one.charCodeAt(0).toString(16)}`,
        );
      const message = `It links to ${path}, which is not there.${to ? ` There is ${to}.` : ""}`;
      return [
        {
          ...found,
          message,
          wanted: path,
          remedy: spelled ? { kind: "replace", from: target, to: spelled + target.slice(written.length) } : undefined,
        },
      ];
    });
  });
  const built = await survey.ignored(missing.flatMap(({ wanted }) => wanted ?? []));
  return missing.filter(({ wanted }) => !built.has(wanted ?? ""));
}

/** The one file that has that name, where the name is a telling one. */
function movedTo(paths: readonly string[], path: string): string | undefined {
  const [lower, name] = [path.toLowerCase(), `/${posix.basename(path).toLowerCase()}`];
  const same = paths.find((one) => one.toLowerCase() === lower);
  const [only, other] = /^\/(readme|index|main|mod)\.|^[^.]*$/.test(name)
    ? []
    : paths.filter((one) => `/${one.toLowerCase()}`.endsWith(name) && !/vendored|test/.test(roleOf(one)));
  return same ?? (other ? undefined : only);
}

function anchorProblem(
  survey: Survey,
  file: IndexedFile | undefined,
  written: string,
  isInSite: boolean,
): { message: string; to?: string }[] {
  const [anchors, wanted] = [
    file && survey.of(file).page?.anchors,
    decoded(written)
      .replace(/^user-content-/, "")
      .toLowerCase(),
  ];
  if (
    !file ||
    !anchors ||
    /^(|top|readme|l\d.*)$/.test(wanted) ||
    anchors.some((one) => one.normalize().toLowerCase() === wanted)
  )
    return [];
  const [close, other] = anchors.filter((one) => loosely(one) === loosely(wanted));
  // Each generator spells anchors its own way.
  const isRepeat = anchors.includes(wanted.replace(/-2$/, "-1"));
  return isInSite && (close || isRepeat)
    ? []
    : [
        {
          message: `It links to #${wanted} in ${file.path}, which has no such heading.`,
          to: other ? undefined : close,
        },
      ];
}
