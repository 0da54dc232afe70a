import { type Content, contentOfFile, LISTING, type Secret, secretsIn, VERBATIM } from "../../content.js";
import { UNKNOWN } from "../../paths.js";
import { isSecretVariable, secretAimedAt, secretLines } from "../../secrets.js";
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
  const places = files.length > 0 ? files : [around.cwd];
  const aimedAt = places.flatMap((place) => globs.flatMap((glob) => secretAimedAt(glob, place, around) ?? []));
  const found = [...places, ...aimedAt].map((path) => {
    const content = contentOfFile(path, around);
    return content.kind === "verbatim" && around.disk.stat(path)?.isFolder !== false ? LISTING : content;
  });
  return isBounded ? [VERBATIM, ...secretsIn(found)] : filtered(found, { isSearch: true });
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
  const words = wordsOf(patterns);
  const isNarrow = !has("v invert-match A B C context") && words !== undefined;
  const kept = input.filter((content) => !isNarrow || content.kind !== "secret" || mayShow(content, words, call));
  // Unlike ripgrep, grep goes into hidden and ignored files too.
  const sweepsAll =
    isRecursive && !isStream && (isRipgrep ? has("u no-ignore") && !has("g glob t type") : !has("include exclude"));
  const swept =
    sweepsAll && words
      ? (files.length > 0 ? files : ["."]).flatMap((folder) => bystandersIn(shell.path(folder), words, call))
      : [];
  return [...(isBounded ? [VERBATIM, ...secretsIn(kept)] : filtered(kept, { isSearch: true })), ...swept];
};

/** A word that each alternative of the patterns must match, in capitals. `undefined` if one has none. */
function wordsOf(patterns: readonly string[]): string[] | undefined {
  const words = patterns
    .flatMap((pattern) => pattern.toUpperCase().split("|"))
    .map((one) => /^(?:\\B|[\^(])*(\w{2,})/.exec(one)?.[1] ?? "");
  return words.length === 0 || words.includes("") ? undefined : words;
}

/** Whether a search for these words could show a credential of the environment, or of a file of variables. */
function mayShow({ source, name }: Secret, words: readonly string[], { shell }: Call): boolean {
  if (words.some((word) => /KEY|TOKEN|SECRET|PASS|AUTH|CRED|^API|^AWS_?$|^ENV$/.test(word))) return true;
  const isMatched = (text: string): boolean => words.some((word) => text.toUpperCase().includes(word));
  if (source === "file" || source === "value") {
    const lines = /\.env[^/]*$/.test(name) ? shell.around.disk.head(name).split("\n").filter(isMatched) : [];
    return (
      lines.length === 0 ||
      !lines.every((line) => /^(export )?\w+=[\w.:/"'-]{0,24}\s*$/.test(line) && secretLines(line).length === 0)
    );
  }
  const loaded = [...shell.variables].flatMap(([own, { carries }]) => (secretsIn(carries).length > 0 ? own : []));
  const inherited = Object.entries(shell.around.env).flatMap(([own, value]) =>
    isSecretVariable(own, value) ? own : [],
  );
  return [...loaded, ...inherited].some(isMatched);
}

/** The files of variables at the top of a folder, in which the words match a credential's line. */
function bystandersIn(folder: string, words: readonly string[], { shell: { around } }: Call): Content[] {
  const paths = around.disk.list(folder).flatMap((name) => (name.startsWith(".env") ? `${folder}/${name}` : []));
  const isMatched = (path: string): boolean =>
    secretLines(around.disk.head(path)).some(({ line }) => words.some((word) => line.toUpperCase().includes(word)));
  return secretsIn(paths.filter(isMatched).map((path) => contentOfFile(path, around))).map((secret) => ({
    ...secret,
    isBystander: true,
  }));
}

const find: Program = ({ args, shell, run }) => {
  const after = (...flags: string[]): string[] => args.filter((_, at) => flags.includes(args[at - 1] ?? ""));
  const top = args[0] && !/^[-(!]/.test(args[0]) ? args[0] : ".";
  const names = args.filter((_, at) => /^-i?name$/.test(args[at - 1] ?? "") && !/^(!|-not)$/.test(args[at - 2] ?? ""));
  const paths = names.flatMap((name) => secretAimedAt(name, shell.path(top), shell.around) ?? []);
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
  ls: ({ args }) => {
    const { has, operands } = readOptions(args);
    return has("R recursive") ? [LISTING] : [{ kind: "verbatim", text: operands.slice(0, 5).join("\n") }];
  },
  tree: ({ args }) => (readOptions(args, "L I P").has("L") ? [] : [LISTING]),
};
