import type { OptionSpec, ValueSpec } from "../command.js";
import { COMMANDS, FAMILIES, GLOBAL_OPTIONS } from "../table.js";

export interface Word {
  readonly word: string;
  readonly description: string;
}

/** What may be typed after some command words. */
export interface Place {
  /** The command words so far, each after a slash: empty, `/bench` or `/bench/locate`. */
  readonly path: string;
  readonly words: readonly Word[];
  readonly flags: readonly Word[];
  readonly takesFile: boolean;
}

const spellings = ({ flags }: OptionSpec): string[] => flags.split(/[ ,]+/).filter((part) => part.startsWith("-"));

const pathOf = (name: string): string => name && `/${name.replaceAll(" ", "/")}`;

function flagsOf(options: readonly OptionSpec[] = []): Word[] {
  const all = [...options, ...GLOBAL_OPTIONS, { flags: "--help", description: "print help" }];
  return all.flatMap((option) => spellings(option).map((word) => ({ word, description: option.description })));
}

export function places(): Place[] {
  const branches = new Map<string, Map<string, string>>();
  const add = (path: string, word: string, description: string): unknown =>
    branches.set(path, (branches.get(path) ?? new Map()).set(word, description));
  for (const { name, summary } of COMMANDS) {
    const words = name.split(" ");
    for (const [at, word] of words.entries()) {
      const path = pathOf(words.slice(0, at).join(" "));
      if (!branches.get(path)?.has(word)) add(path, word, FAMILIES[words.slice(0, at + 1).join(" ")] ?? summary);
    }
  }
  return [
    ...[...branches].map(([path, next]) => ({
      path,
      words: [...next].map(([word, description]) => ({ word, description })),
      flags: flagsOf(
        path
          ? COMMANDS.find(({ name }) => pathOf(name) === path)?.options
          : [{ flags: "--version", description: "print the version" }],
      ),
      takesFile: false,
    })),
    ...COMMANDS.filter(({ name }) => !branches.has(pathOf(name))).map(({ name, argument, options }) => ({
      path: pathOf(name),
      words: typeof argument?.values === "object" ? argument.values.map((word) => ({ word, description: word })) : [],
      flags: flagsOf(options),
      takesFile: argument?.values === "file",
    })),
  ];
}

/** The flags that are followed by a value: all of them, or those whose value is of one kind. */
export function valueFlags(kind?: ValueSpec["values"]): string[] {
  const options = [...GLOBAL_OPTIONS, ...COMMANDS.flatMap((command) => command.options ?? [])];
  const wanted = options.filter(({ flags, values }) => flags.includes("<") && (!kind || values === kind));
  return [...new Set(wanted.flatMap(spellings))];
}
