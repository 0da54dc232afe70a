import { readFileSync } from "node:fs";
import { Language as Grammar, Parser, type Tree } from "web-tree-sitter";
import { assetPath } from "../assets.js";
import type { Definition } from "../facts/outline.js";
import { nestDefinitions } from "./definitions.js";
import { GRAMMARS } from "./grammars.js";
import { findImports, type Import } from "./imports.js";
import type { Parsed } from "./languages.js";
import { withoutAssertions } from "./python.js";

let runtime: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

/** Over ten times what ordinary code takes, so that a busy machine alone does not reach it. */
const timeLimitFor = (text: string): number => 2000 + text.length / 200;

export interface Declarations {
  readonly definitions: readonly Definition[];
  readonly imports: readonly Import[];
}

/** What `text` defines and imports, in order. That is nothing if it cannot be parsed in `timeLimit` milliseconds. */
export async function findDeclarations(text: string, language: Parsed, timeLimit?: number): Promise<Declarations> {
  const { rules, imports } = GRAMMARS[language];
  const parsed = language === "python" ? withoutAssertions(text) : text;
  const read = ({ rootNode }: Tree, isLate: () => boolean): Declarations | null => {
    const nodes = rootNode.descendantsOfType(Object.keys({ ...rules, ...imports.statements }));
    const found = nodes.flatMap((node) => (isLate() ? [] : (rules[node.type]?.(node) ?? [])));
    if (isLate()) return null;
    const definitions = nestDefinitions(found).map(({ definition }) => definition);
    return { definitions, imports: findImports(rootNode, parsed, nodes, imports) };
  };
  return (await withTree(parsed, language, read, timeLimit)) ?? { definitions: [], imports: [] };
}

/** What `read` makes of the syntax tree, or `null` if the parser runs out of time, stack or memory. */
export async function withTree<T>(
  text: string,
  language: Parsed,
  read: (tree: Tree, isLate: () => boolean) => T,
  timeLimit = timeLimitFor(text),
): Promise<T | null> {
  const { file } = GRAMMARS[language];
  const parser = await parserFor(file);
  const deadline = performance.now() + timeLimit;
  const isLate = (): boolean => performance.now() > deadline;
  let tree: Tree | null = null;
  try {
    tree = parser.parse(text, null, { progressCallback: isLate });
    if (tree) return read(tree, isLate);
    // Left alone, a cancelled parser would resume this text on its next call.
    parser.reset();
    return null;
  } catch (error) {
    if (!(error instanceof RangeError || (error as Error).name === "RuntimeError")) throw error;
    // The grammar ran out of stack or memory, and its parser may be in any state.
    parsers.delete(file);
    return null;
  } finally {
    tree?.delete();
  }
}

function parserFor(file: string): Promise<Parser> {
  const parser = parsers.get(file) ?? loadParser(file);
  parsers.set(file, parser);
  return parser;
}

async function loadParser(file: string): Promise<Parser> {
  runtime ??= Parser.init({ wasmBinary: readFileSync(assetPath("grammars/web-tree-sitter.wasm")) });
  await runtime;
  const grammar = await Grammar.load(readFileSync(assetPath(`grammars/tree-sitter-${file}.wasm`)));
  return new Parser().setLanguage(grammar);
}
