import { posix } from "node:path";
import { type Content, contentOfFile, LISTING, secretsIn, VERBATIM } from "../../content.js";
import { UNKNOWN } from "../../paths.js";
import { isSecretVariable, secretAimedAt } from "../../secrets.js";
import type { Surroundings } from "../../surroundings.js";
import { readOptions } from "../options.js";
import { type Call, inputsOf, type Program } from "../shell.js";
import { filtered, namesOnly } from "./filters.js";

export interface Search {
  /** Absolute. With none, it searches the folder that it is in. */
  readonly files: readonly string[];
  /** Patterns for the names of the files to search. */
  readonly globs: readonly string[];
  readonly isBounded: boolean;
}

/** What a search for lines prints, whether a tool or a command makes it. */
export function searchFiles({ files, globs, isBounded }: Search, around: Surroundings): Content[] {
  const aimedAt = globs.flatMap((glob) => secretAimedAt(glob) ?? []).map((name) => posix.join(around.cwd, name));
  const found = [...(files.length > 0 ? files : [around.cwd]), ...aimedAt].map((path) => {
    const content = contentOfFile(path, around);
    return content.kind === "verbatim" && around.disk.stat(path)?.isFolder !== false ? LISTING : content;
  });
  return isBounded ? [VERBATIM, ...secretsIn(found)] : filtered(found);
}

const VALUED = `e f m A B C d regexp file max-count include exclude exclude-dir after-context before-context context`;
const RIPGREP_VALUED = `${VALUED} g t T j r M E glob iglob type type-not replace max-depth max-columns sort`;

export const grep: Program = (call) => {
  const { name, shell } = call;
  const isRipgrep = /^(rg|ag|ack)$/.test(name);
  const { has, values, operands } = readOptions(call.args, isRipgrep ? RIPGREP_VALUED : VALUED);
  if (isRipgrep && has("files")) return [LISTING];
  if (has(`l c q count quiet silent files-with-matches files-without-match help version${isRipgrep ? "" : " L"}`))
    return [];
  const [patterns, files] = has("e f regexp file")
    ? [values("e regexp"), operands]
    : [operands.slice(0, 1), operands.slice(1)];
  const isRecursive = isRipgrep || has("r R recursive");
  const isBounded = has("m max-count");
  const isStream = files.length === 0 ? !isRecursive || call.stdin.length > 0 : !isRecursive;
  const input = isStream
    ? inputsOf(call, files)
    : searchFiles(
        { files: files.map((file) => shell.path(file)), globs: values("g glob iglob include"), isBounded },
        { ...shell.around, cwd: shell.cwd },
      );
  if (has("o only-matching") && patterns.every((pattern) => /^\^(\[[^\]]+\][*+]?|\\w[*+]|\w+)+=?$/.test(pattern)))
    return namesOnly(input);
  const isNarrow = !has("v invert-match") && !mayMatchSecret(patterns, call);
  const kept = input.filter(
    (content) => !(isNarrow && content.kind === "secret" && /environment|container/.test(content.source)),
  );
  return isBounded ? [VERBATIM, ...secretsIn(kept)] : filtered(kept);
};

/** Whether a search of the environment could show a credential. */
function mayMatchSecret(patterns: readonly string[], { shell }: Call): boolean {
  const words = patterns
    .flatMap((pattern) => pattern.toUpperCase().split("|"))
    .map((one) => /\w{2,}/.exec(one)?.[0] ?? "");
  const secrets = Object.entries(shell.around.env).filter(([name, value]) => isSecretVariable(name, value));
  return words.some(
    (word) =>
      /^$|KEY|TOKEN|SECRET|PASS|AUTH|CRED|^API|^AWS_?$|^ENV$/.test(word) ||
      secrets.some(([name]) => name.toUpperCase().includes(word)),
  );
}

const find: Program = ({ args, shell, run }) => {
  const after = (...flags: string[]): string[] => args.filter((_, at) => flags.includes(args[at - 1] ?? ""));
  const top = args[0] && !/^[-(!]/.test(args[0]) ? args[0] : ".";
  const names = args.filter((_, at) => /^-i?name$/.test(args[at - 1] ?? "") && !/^(!|-not)$/.test(args[at - 2] ?? ""));
  const paths = names.flatMap((name) => secretAimedAt(name) ?? []).map((name) => `${top}/${name}`);
  const start = args.findIndex((word) => /^-(exec|ok)(dir)?$/.test(word));
  if (args.includes("-delete")) shell.trace.opaque = true;
  if (start < 0) {
    const isBounded = args.includes("-delete") || args.includes("-quit") || Number(after("-maxdepth")[0]) <= 1;
    return isBounded ? [] : [{ kind: "listing", paths }];
  }
  const end = args.findIndex((word, at) => at > start && /^[;+]$/.test(word));
  const argv = args.slice(start + 1, end < 0 ? undefined : end);
  return run(
    argv.map((word) => word.replaceAll("{}", () => paths[0] ?? UNKNOWN)),
    shell.subshell(),
    [],
  );
};

export const SEARCHES: Readonly<Record<string, Program>> = {
  "grep egrep fgrep ggrep zgrep rg ag ack": grep,
  find,
  "fd fdfind": ({ args, shell }) => {
    const { has } = readOptions(args, "e t d E");
    if (has("x X exec exec-batch")) shell.trace.opaque = true;
    return has("x X exec exec-batch max-results 1") ? [] : [LISTING];
  },
  ls: ({ args }) => (readOptions(args).has("R recursive") ? [LISTING] : []),
  tree: ({ args }) => (readOptions(args, "L I P").has("L") ? [] : [LISTING]),
};
