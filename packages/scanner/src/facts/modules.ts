// What a module takes and offers. The index knows which files it imports, but not which names, nor when.
import type { Source } from "./source.js";

export interface Take {
  readonly specifier: string;
  readonly line: number;
  /** `null`: the module as a whole. */
  readonly names: readonly string[] | null;
  /** `load`: while this module loads. `later`: in a function, a branch or a promise. */
  readonly when: "load" | "later" | "types";
  /** It is `export * from`. */
  readonly passesAll?: true;
}

/** A top-level declaration that its own file does not use. */
export interface Offer {
  readonly name: string;
  readonly line: number;
}

export interface Module {
  readonly takes: readonly Take[];
  readonly offers: readonly Offer[];
  readonly hasExports: boolean;
  /** It is a program. */
  readonly runs: boolean;
  /** The starts of the paths that it imports by a computed name. */
  readonly globs: readonly string[];
  /** It loads modules by names that it does not spell at all, and with `listed`, it reads folders too. */
  readonly loads?: "computed" | "listed";
  /** What it takes members from by a computed name. */
  readonly reflects?: readonly string[];
}

const STATEMENT =
  /\b(import|export)\b(?<=(?:^[ \t]*|; ?)\w{6})\s*(type\b(?!\s*(?:,|from\b)))?((?:[\w$\s,*]*(?:\{[^{}]*\})?)\s*from\s*)?(["'])/gm;
const CALL = /(?<![\w$.])(import|require)\s*\(\s*(["'`])/g;
const GLOB =
  /(?:import\.meta\.glob\w*(?:<.*?>)?|require\.context)\s*\(\s*\[?\s*["'`]([^"'`*]*)|(?<![\w$.])(?:import|require)\s*\(\s*(?:["'`]([^"'`$\n]*)(?:\$\{|["'] *\+)|(?:path\.)?(?:join|resolve)\(__dirname)/g;

const DECLARATIONS: Readonly<Record<string, RegExp>> = {
  javascript:
    /^export +(?:async +|abstract +|const (?=enum))?(?:function\*?|class|const|let|var|type|interface|enum) +([\w$]+)(?![\w$\x80-\uffff])/gm,
  // A decorator or a base class may register it somewhere.
  python: /^(?=[adc])(?<!^@.*\n(?:[ )].*\n)*)(?:(?:async )?def (\w+)[([ ]|class (\w+):)/gm,
  go: /^(?:func|type) (\w+)[([ ]/gm,
};
/** Such a file may reach its own declarations by a computed name. */
const REFLECTS = /\b(globals|locals|vars|dir)\(\)|sys\.modules\[|\beval\(|^\/\/(export |go:linkname|go:wasmexport)/m;
const COMPUTED =
  /(?<![\w$.]|function )(import|require) *\( *[\w$]|\b(import_module|__import__|spec_from_file_location)\(/;
const LISTS = /readdir|glob|iter_modules|walk_packages|listdir|iterdir|scandir/i;
const REFLECTED = /\b(?:getattr|getmembers|vars|dir)\((?:\w+\.)*(\w+)\s*[,)](?!\s*["']\w+["']\s*[,)])/g;

export function moduleOf(source: Source): Module {
  const { family, file, text } = source;
  const isOwn = file.role === "source";
  return {
    takes: family === "javascript" ? javascriptTakes(source) : family === "python" && isOwn ? pythonTakes(source) : [],
    offers: isOwn && !REFLECTS.test(text) ? offersIn(source) : [],
    hasExports:
      isOwn && (family === "javascript" ? /^export\b|^(module\.)?exports\b/m : /^(def|class) /m).test(source.code),
    runs:
      isOwn &&
      /^#!|__name__ *== *.__main__|require\.main\b|process\.argv|import\.meta\.main|^package main$/m.test(text),
    globs:
      family === "javascript" ? [...source.bare.matchAll(GLOB)].map(([, glob, start]) => glob ?? start ?? "./") : [],
    loads:
      isOwn && family !== "go" && COMPUTED.test(source.code)
        ? LISTS.test(source.code)
          ? "listed"
          : "computed"
        : undefined,
    reflects: isOwn && family === "python" ? reflectedIn(source) : undefined,
  };
}

/** By the names that they were imported under. */
function reflectedIn({ bare }: Source): string[] | undefined {
  const names = new Set([...bare.matchAll(REFLECTED)].map(([, name = ""]) => name));
  if (names.size === 0) return undefined;
  for (const [, name = "", alias = ""] of bare.matchAll(/\b(\w+) as (\w+)/g)) if (names.has(alias)) names.add(name);
  return [...names];
}

function javascriptTakes(source: Source): Take[] {
  const { code, text } = source;
  const quoted = (start: number, quote = ""): string => text.slice(start, code.indexOf(quote, start));
  const stated = [...code.matchAll(STATEMENT)].map(
    ({ 0: all, 1: verb, 2: type, 3: clause = "", 4: quote, index }): Take => {
      const items = (/\{(.*)\}/s.exec(clause)?.[1] ?? "").split(",").flatMap((item) => item.trim() || []);
      const isTypes =
        type || (items.length > 0 && /^\s*\{/.test(clause) && items.every((item) => /^type\s/.test(item)));
      const passesAll = verb === "export" && /^\s*\*\s*from/.test(clause);
      const names =
        clause.includes("*") && !passesAll
          ? membersOf(
              verb === "import" ? /as ([\w$]+)/.exec(clause)?.[1] : undefined,
              source.bare.slice(index + all.length),
            )
          : items.map((item) => item.replace(/^type\s+/, "").split(/\s/)[0] ?? "");
      return {
        specifier: quoted(index + all.length, quote),
        line: source.lineAt(index),
        names,
        when: isTypes ? "types" : "load",
        ...(passesAll && { passesAll }),
      };
    },
  );
  const called = [...code.matchAll(CALL)].map(({ 0: all, 1: verb, 2: quote, index }): Take => {
    const isAtTop =
      verb === "require" && /^((const|let|var) [^=]*= *)?$/.test(code.slice(code.lastIndexOf("\n", index) + 1, index));
    return {
      specifier: quoted(index + all.length, quote),
      line: source.lineAt(index),
      names: null,
      when: isAtTop ? "load" : "later",
    };
  });
  return [...stated, ...called].filter(({ specifier }) => /^[\w@.#~][^\s$]{0,200}$/.test(specifier));
}

/** What is taken from a namespace, or `null` if it is passed on or indexed. */
function membersOf(namespace: string | undefined, rest: string): string[] | null {
  if (!namespace) return null;
  const members: string[] = [];
  for (let at = findWord(rest, namespace, rest.search(/["']/)); at >= 0; at = findWord(rest, namespace, at + 1)) {
    const member = /^\.([\w$]+)/.exec(rest.slice(at + namespace.length, at + namespace.length + 100))?.[1];
    if (!member) return null;
    members.push(member);
  }
  return members.length > 0 ? members : null;
}

/** Only those that run as it loads. */
function pythonTakes(source: Source): Take[] {
  return [...source.code.matchAll(/^(?:from ([\w.]+) )?import (\([^)]*\)|.*)/gm)].flatMap(
    ({ 1: from, 2: list = "", index }) => {
      const [names, line] = [list.split(",").flatMap((item) => /[\w.]+/.exec(item) ?? []), source.lineAt(index)];
      return from
        ? { specifier: from, line, names, when: "load" }
        : names.map((specifier): Take => ({ specifier, line, names: null, when: "load" }));
    },
  );
}

/** Where a name stands as a whole word, from an offset on. -1 if nowhere. */
export function findWord(text: string, name: string, from = 0): number {
  for (let at = text.indexOf(name, from); at >= 0; at = text.indexOf(name, at + 1))
    if (!/[\w$]/.test((/^\w/.test(name) ? text.charAt(at - 1) : "") + text.charAt(at + name.length))) return at;
  return -1;
}

function offersIn(source: Source): Offer[] {
  const pattern = DECLARATIONS[source.family];
  return [...(pattern ? source.code.matchAll(pattern) : [])].flatMap(({ 1: first, 2: second, index }) => {
    const [name, { bare, text }] = [first ?? second ?? "", source];
    const isKept = /@(public|api|beta|deprecated|keep)\b[\s\S]{0,400}\*\/\s*$|(Deprecated:|nolint).*\n(\/\/.*\n)*$/;
    // Text between JSX tags can look like the start of a comment.
    const isUsed = findWord(bare, name, findWord(bare, name) + 1) >= 0 || findWord(text, `<${name}`) >= 0;
    return isUsed || isKept.test(text.slice(Math.max(0, index - 500), index))
      ? []
      : { name, line: source.lineAt(index) };
  });
}
