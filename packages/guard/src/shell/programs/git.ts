import { LISTING, LOG, secretsIn, VERBATIM } from "../../content.js";
import { readOptions, splitOptions } from "../options.js";
import type { Program } from "../shell.js";
import { applyPatch, copy, remove } from "./files.js";
import { grep } from "./search.js";

const SHOWS = /^(diff|show|blame|cat-file|log|whatchanged|format-patch|range-diff|diff-(tree|index|files))$/;
const LEAVES_FILES =
  /^(status|add|branch|tag|fetch|push|remote|config|describe|shortlog|reflog|rev-\w+|merge-base|ls-remote|for-each-ref|show-ref|symbolic-ref|check-ignore|version)$/;
const SUMMARY = "stat name-only name-status numstat shortstat quiet";

export const git: Program = (outer) => {
  const [own, [name = "", ...args]] = splitOptions(outer.args, "C c git-dir work-tree");
  const shell = outer.shell.subshell();
  for (const folder of own.values("C")) shell.cwd = shell.path(folder);
  const call = { ...outer, name, args, shell };
  const { operands, has } = readOptions(args, "n L S G");
  if (SHOWS.test(name) || (name === "stash" && args[0] === "show")) {
    if (name === "log" && !has("p patch u L"))
      return has("n max-count since") || args.some((word) => /^-\d+$|\.\./.test(word)) ? [LOG] : [LISTING];
    const files = has(SUMMARY)
      ? []
      : operands.filter((word) => !word.startsWith(":")).map((word) => word.replace(/^[^:]*:/, ""));
    return [VERBATIM, ...secretsIn(files.flatMap((file) => shell.read(file)))];
  }
  if (name === "grep") return grep({ ...call, args: ["-r", "--exclude=untracked", ...args], stdin: [] });
  if (name === "ls-files" || name === "ls-tree") return [LISTING];
  if (name === "credential" && args[0] === "fill") return [{ kind: "secret", source: "value", name: "git's password" }];
  if (name === "rm") return has("cached") ? [] : remove(call);
  if (name === "mv") return copy(call);
  if (name === "apply") return has("check stat R reverse cached") ? [LOG] : applyPatch(call);
  if (!LEAVES_FILES.test(name)) shell.trace.opaque = true;
  return [LOG];
};
