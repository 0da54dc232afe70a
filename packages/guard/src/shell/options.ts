import { parseArgs } from "node:util";

export interface Options {
  readonly operands: string[];
  /** Whether any of these was given. Names have no dashes, and are parted by spaces. */
  has(names: string): boolean;
  values(names: string): string[];
}

/** Reads arguments as getopt would. `valued` names the options that take a value. */
export function readOptions(args: readonly string[], valued = ""): Options {
  const tokens = tokenize(args, valued);
  const named = (names: string) =>
    tokens.flatMap((token) => (token.kind === "option" && names.split(" ").includes(token.name) ? token : []));
  return {
    operands: tokens.flatMap((token) => (token.kind === "positional" ? token.value : [])),
    has: (names) => named(names).length > 0,
    values: (names) => named(names).flatMap(({ value }) => value ?? []),
  };
}

/** For a program whose own options end at its first operand: those, and all that follows. */
export function splitOptions(args: readonly string[], valued = ""): [own: Options, rest: string[]] {
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    if (word === "--") return [readOptions(args.slice(0, at), valued), args.slice(at + 1)];
    if (!/^-./.test(word)) return [readOptions(args.slice(0, at), valued), args.slice(at)];
    if (tokenize([word, "next"], valued).every(({ kind }) => kind === "option")) at++;
  }
  return [readOptions(args, valued), []];
}

function tokenize(args: readonly string[], valued: string) {
  const names = valued.split(" ").filter(Boolean);
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" as const, ...short(name) }]));
  return parseArgs({ args: [...args], options, strict: false, allowPositionals: true, tokens: true }).tokens;
}

const short = (name: string): { short?: string } => (name.length === 1 ? { short: name } : {});
