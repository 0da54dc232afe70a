// Links that no scope or import proves: those that are declared in text, and those that rest on a name alone.
import { folderOf } from "../modules/project.js";
import type { Use } from "../uses/facts.js";
import { segmentsOf, termOfDeclaration, termsOfUse } from "../uses/terms.js";
import type { IndexView } from "../view.js";
import { words } from "../words.js";
import type { EdgeKind } from "./graph.js";
import { type Declared, isLocal, type Symbols, type Unit } from "./symbols.js";

/** With more namesakes than this, a name alone says too little. */
const FEW_NAMESAKES = 3;
/** Members that the standard libraries have, so that most uses of the name mean those. */
const EVERYDAY = new Set(
  `add append apply args call catch clear clone close code copy count data delete each end equals error Error extend filter find
  format from get has id includes index indexOf insert into is_empty isEmpty items iter join key keys len length log lower map match
  message name new next on open path pop push put read remove replace run send set size slice sort split start String strip test text
  then toString to_s to_string trim type update value values write`.split(/\s+/),
);

export const DECLARED_LINKS: Partial<Record<Declared["kind"], EdgeKind>> = {
  key: "config",
  route: "route",
  table: "schema",
  column: "schema",
};

/** The terms under which uses of a symbol are indexed. Code spells a column in its own letter case. */
export function termsOfSymbol(symbol: Declared): string[] {
  return DECLARED_LINKS[symbol.kind] === "schema" ? spellings(symbol.name) : [termOfDeclaration(symbol)];
}

export function termsToTry(use: Use): string[] {
  return use.origin === "url" ? termsOfUse(use) : [use.name];
}

export function spellings(name: string): string[] {
  const snake = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();
  const camel = snake.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return [...new Set([name, snake, camel, camel.replace(/^./, (letter) => letter.toUpperCase())])];
}

/** Whether a use spells a declared key, route, table or column. */
export function isDeclaredLink(unit: Unit, use: Use, symbol: Declared, symbols: Symbols): boolean {
  if (symbol.file.role !== "source" && symbol.kind === "route" && symbol.file !== unit.file) return false;
  if (symbol.kind === "key") return use.origin === "key" && use.name === symbol.name;
  if (symbol.kind === "route") return use.origin === "url" && serves(symbol.name, use.name);
  if (use.origin !== "sql" && use.origin !== "member") return false;
  if (symbol.kind === "table") return use.origin === "sql" || use.name !== symbol.name || /^\p{Lu}/u.test(use.name);
  return symbols.mentioners(words(symbol.owner ?? "").at(-1) ?? "").has(unit.file);
}

/** A router may be mounted under any prefix, so a route has only to fit the end of a path. */
function serves(route: string, url: string): boolean {
  const [pattern, path] = [segmentsOf(route), segmentsOf(url)];
  const end = pattern.some((segment) => segment !== "*") ? path.slice(-pattern.length) : path;
  return end.length === pattern.length && pattern.every((segment, at) => segment === "*" || segment === end[at]);
}

/** Whether a use that could not be resolved may well mean a symbol of its name. */
export function isPlausible(unit: Unit, use: Use, symbol: Declared, symbols: Symbols, view: IndexView): boolean {
  const home = symbols.unit(symbol.file);
  const isMember = use.origin === "member" || use.origin === "inherited";
  if (home.family !== unit.family || !(isMember || use.origin === "free") || use.name === "default") return false;
  if (isLocal(symbol) && symbol.kind !== "method" && unit.family !== "ruby") return false;
  if (!isMember && !isGlobal(symbol, home)) return false;
  if (isMember && symbol.kind === "variable" && !symbol.owner && !symbol.isExported) return false;
  if (unit === home) return true;
  if (symbol.file.role !== "source" && symbol.file.role !== unit.file.role) return false;
  if (unit.family === "c" && !symbol.isExported && !/\.h/.test(symbol.file.path)) return false;
  const isEveryday = EVERYDAY.has(use.name);
  if (!isEveryday && symbols.declarers(use.name).length <= FEW_NAMESAKES) return true;
  if (symbol.owner && symbols.usesByName(unit.file).has(symbol.owner)) return true;
  const isPackageMate =
    /^(go|java|csharp)$/.test(unit.family) && folderOf(unit.file.path) === folderOf(symbol.file.path);
  return (isPackageMate && !isEveryday) || view.imports(unit.file).includes(symbol.file.index);
}

/** Whether a bare name can mean it with no import. */
function isGlobal(symbol: Declared, { family, offers, uses }: Unit): boolean {
  if (family === "javascript")
    return !symbol.parent && !symbol.owner && offers.size === 0 && !uses.some(({ origin }) => origin === "module");
  if (family === "rust") return symbol.kind === "macro";
  return family === "python" || family === "java" ? !symbol.parent : true;
}
