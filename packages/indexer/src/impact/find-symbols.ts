import { SurefootError } from "@surefoot/common";
import { distance } from "fastest-levenshtein";
import { qualifiedName } from "../facts/outline.js";
import type { LinkedGraph } from "../graph/edges.js";
import { DECLARED_LINKS } from "../graph/loose-links.js";
import { type Declared, isConstructor, isLocal } from "../graph/symbols.js";
import { segmentsOf, termOfDeclaration } from "../uses/terms.js";

const MAX_NAME = 500;
const MAX_CHOICES = 12;
/** Near names are looked for in this many files. */
const MAX_SEARCHED = 5000;
const IN_FILE = /^(.+\.\w+)(?:::?|#)(.+)$/;

/**
 * What a name means: `name`, `Owner.name`, `module.name`, `path:name`, `path:line`, a config key or a route. It is
 * several symbols only for a key, route or column that is declared in several places. Throws `AMBIGUOUS_SYMBOL` or
 * `UNKNOWN_SYMBOL`.
 */
export async function findSymbols(graph: LinkedGraph, given: string): Promise<Declared[]> {
  const text = given.trim().normalize().replace(/^`|`$/g, "").replace(/\(\)$/, "");
  if (!text || text.length > MAX_NAME) {
    throw new SurefootError(
      "UNKNOWN_SYMBOL",
      text ? `A name cannot be over ${MAX_NAME} characters.` : "The name is empty.",
      {
        hint: "Name a function, class, method, config key or route.",
      },
    );
  }
  const found = narrowed(inFile(graph, text) ?? anywhere(graph, text), text);
  const [first] = found;
  if (!first) throw await unknown(graph, text);
  const isOneThing = found.every(
    (one) => DECLARED_LINKS[one.kind] && one.kind === first.kind && one.owner === first.owner,
  );
  if (found.length === 1 || isOneThing) return found;
  const choices = found.slice(0, MAX_CHOICES).map((one) => `  ${spell(one, found)} (${one.kind}, line ${one.start})`);
  const more = found.length > MAX_CHOICES ? [`  and ${found.length - MAX_CHOICES} more`] : [];
  throw new SurefootError(
    "AMBIGUOUS_SYMBOL",
    [`${found.length} symbols are named ${text}:`, ...choices, ...more].join("\n"),
    {
      hint: `Name one with its file, as in ${spell(first, found)}.`,
    },
  );
}

function spell(symbol: Declared, among: readonly Declared[]): string {
  const isAlone = among.every(
    (other) => other === symbol || other.file !== symbol.file || qualifiedName(other) !== qualifiedName(symbol),
  );
  return `${symbol.file.path}:${isAlone ? qualifiedName(symbol) : symbol.start}`;
}

function inFile(graph: LinkedGraph, text: string): Declared[] | undefined {
  const [, written, name = ""] = IN_FILE.exec(text) ?? [];
  if (!written) return undefined;
  const path = written.replaceAll("\\", "/").replace(/^\.\//, "");
  const ending = graph.view.files.filter((file) =>
    `/${file.path}`.normalize().toLowerCase().endsWith(`/${path.toLowerCase()}`),
  );
  const exact = ending.filter((file) => file.path.normalize() === path);
  const files = exact.length > 0 ? exact : ending;
  if (files.length === 0) return undefined;
  if (!/^\d+$/.test(name)) return anywhere(graph, name).filter(({ file }) => files.includes(file));
  const holds = ({ start, end }: Declared): boolean => start <= Number(name) && Number(name) <= end;
  return files.flatMap((file) => {
    const holders = graph.symbolsIn(file).filter(holds);
    return holders.find(({ start }) => start === Number(name)) ?? holders.sort((a, b) => b.start - a.start)[0] ?? [];
  });
}

function anywhere(graph: LinkedGraph, text: string): Declared[] {
  const [, route] = /^(?:[A-Z]+ +)?(\/\S*)$/.exec(text) ?? [];
  if (route) {
    const routes = graph.symbols.named(termOfDeclaration({ kind: "route", name: route }));
    return routes.filter(({ name }) => segmentsOf(name).join() === segmentsOf(route).join());
  }
  const whole = graph.symbols.named(text);
  if (whole.length > 0) return whole;
  const parts = text.split(/\.|::|#|->|\\/).filter((part) => part !== "prototype");
  const [name = "", owner] = parts.toReversed();
  const named = owner === undefined ? [] : graph.symbols.named(name);
  const isUnder = ({ file }: Declared, modules: readonly string[]): boolean =>
    modules.every((part) => part === "crate" || file.path.split(/[/.]/).includes(part));
  const members = named.filter((one) => one.owner === owner);
  const placed = members.filter((one) => isUnder(one, parts.slice(0, -2)));
  const found =
    members.length > 0
      ? placed.length > 0
        ? placed
        : members
      : named.filter((one) => !one.owner && isUnder(one, parts.slice(0, -1)));
  return found.length > 0 ? found : undeclaredKey(graph, text);
}

/** A variable of the environment is often declared nowhere. The first place that reads it then stands for it. */
function undeclaredKey(graph: LinkedGraph, name: string): Declared[] {
  const reads = graph.symbols
    .users(name)
    .flatMap((file) =>
      graph.symbols
        .unit(file)
        .uses.flatMap((use) => (use.origin === "key" && use.name === name ? { file, start: use.lines[0] ?? 1 } : [])),
    );
  const bare = { owner: null, parent: null, isExported: true, isTest: false, digest: 0, value: -1, of: -1 };
  return reads
    .slice(0, 1)
    .map((read) => ({ ...bare, ...read, name, kind: "key", end: read.start, signatures: [], bases: [], children: [] }));
}

/** A local, a test's helper or a member is meant only if nothing else has the name. */
function narrowed(found: readonly Declared[], text: string): Declared[] {
  const preferences = [
    (one: Declared) => !isLocal(one) && !(isConstructor(one) && one.name === text),
    (one: Declared) => one.file.role === "source" || one.file.language === "text",
    (one: Declared) => !one.owner,
    (one: Declared) => !/\.(pyi|d\.ts)$/.test(one.file.path),
  ];
  return preferences.reduce((kept, prefers) => (kept.some(prefers) ? kept.filter(prefers) : kept), [...found]);
}

async function unknown({ view }: LinkedGraph, text: string): Promise<SurefootError> {
  const wanted = (IN_FILE.exec(text)?.[2] ?? text).toLowerCase();
  const loosely = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");
  const distances = new Map<string, number>();
  for (const file of view.files
    .filter(({ role, definitions }) => role === "source" && definitions > 0)
    .slice(0, MAX_SEARCHED)) {
    for (const definition of (await view.outline(file)).definitions) {
      const [own, other] = [
        loosely(wanted.includes(".") ? qualifiedName(definition) : definition.name),
        loosely(wanted),
      ];
      const isPart = (other.length > 3 && own.includes(other)) || wanted.endsWith(`.${definition.name.toLowerCase()}`);
      const apart = Math.min(distance(own, other), isPart ? other.length / 3 : Infinity);
      if (apart <= Math.max(2, other.length / 3) && apart < other.length)
        distances.set(qualifiedName(definition), apart);
    }
  }
  const near = [...distances]
    .sort(([a, x], [b, y]) => x - y || a.length - b.length)
    .slice(0, 5)
    .map(([name]) => name);
  const search = "`surefoot search` finds code by its words.";
  const isFile = view.files.some(({ path }) => path === text);
  return new SurefootError(
    "UNKNOWN_SYMBOL",
    isFile ? `${text} is a file, and not a symbol.` : `No symbol is named ${text}.`,
    {
      hint: isFile
        ? `\`surefoot outline ${text}\` lists its symbols.`
        : near.length > 0
          ? `Did you mean ${near.join(", ")}?`
          : search,
    },
  );
}
