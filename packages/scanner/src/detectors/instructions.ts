// Paths and scripts that an agent is told of, and that are not there.
import { posix } from "node:path";
import type { Draft } from "../finding.js";
import type { Survey } from "../survey.js";
import { packagesOf } from "./packages.js";

const PATH = /^(\.\/)?[\p{L}\w.@-]+(\/[\p{L}\w.@-]+)*(\/|\/[\p{L}\w.@-]+\.[a-z]{1,5})$/u;
const MADE_UP =
  /\b(foo|bar|baz|my|your|example|path\/to|some|new|name|xxx?|node_modules|\.git)(\b|[A-Z_])|\.\.\.|^[\w-]+\.(com|org|io|dev|in|net)\//;
const SCRIPT = /(?:^|[\s;&])(?:(?:npm|pnpm|yarn|bun) run +([\w][\w:.-]*)|make +([a-z][\w-]*))(?=$|\s)/g;

export async function staleInstructions(survey: Survey): Promise<Draft[]> {
  const pages = survey.view.files.filter((file) => file.role !== "test" && survey.of(file).page?.code.length);
  if (pages.length === 0) return [];
  const paths = [...survey.paths].map((path) => `/${path}`);
  const scripts = new Set(
    (await packagesOf(survey, "stale-instruction")).flatMap(({ json }) => Object.keys(Object(json.scripts))),
  );
  const makefiles = (
    await survey.texts(survey.view.files.filter(({ path }) => /(^|\/)(GNU)?makefile$|\.mk$/i.test(path)))
  ).join("\n");
  // A pattern or an include can make any target.
  const isTarget = (name: string): boolean =>
    /^(%|-?include |\$.*:)/m.test(makefiles) || new RegExp(`^([^\t:=\n]* )?${name}( [^:=\n]*)?:`, "m").test(makefiles);
  const drafts = pages.flatMap((file) =>
    (survey.of(file).page?.code ?? []).flatMap(({ text, line }): (Draft & { wanted?: string })[] => {
      const found = (anchor: string, what: string) => ({
        rule: "stale-instruction",
        path: file.path,
        line,
        anchor,
        message: `It names ${what} ${anchor}, which is not there.`,
      });
      const command = text.replace(/(^|\s)#.*/, "").trim();
      const named = [
        command,
        /^(?:(?:ba)?sh|node|python3?|tsx|source) +(\S+)|^(\.\/\S+) /.exec(command)?.slice(1).find(Boolean) ?? "",
      ];
      const gone = named.flatMap((word) => {
        const path = word.normalize().replace(/^\.\/|\/$/g, "");
        if (
          !PATH.test(word) ||
          MADE_UP.test(word) ||
          survey.paths.has(posix.join(posix.dirname(file.path), path)) ||
          paths.some((one) => one.endsWith(`/${path}`))
        )
          return [];
        return path.startsWith("..") ? [] : { ...found(word, "the path"), wanted: word };
      });
      const unknown = [...command.matchAll(SCRIPT)].flatMap(([, script, target = ""]) =>
        script
          ? scripts.has(script) || MADE_UP.test(script)
            ? []
            : found(script, "the script")
          : isTarget(target) || !command.startsWith("make")
            ? []
            : found(target, "the make target"),
      );
      return [...gone, ...unknown];
    }),
  );
  const built = await survey.ignored(drafts.flatMap(({ wanted }) => wanted ?? []));
  return drafts.filter(({ wanted }) => !built.has(wanted ?? ""));
}
