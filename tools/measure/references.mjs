// Compares resolved consumers with the references that the TypeScript compiler, or jedi, finds. A use is a file and a line.
//   node tools/measure/references.mjs <repository> <typescript|python> [count] [seed]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { impactOf, percent, shuffled, withGraphOf } from "./sample.mjs";

const [folder, language, count = 200, seed = 1] = process.argv.slice(2);

/**
 * Each sampled export, with every identifier that the checker takes to it. The language service's `findReferences` loses
 * those that pass through a module which is augmented.
 */
function fromCompiler(root, sources, all) {
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(join(root, "tsconfig.json"), {}, ts.sys);
  // A declaration file that the project leaves out of its build may hide a real module.
  const roots = all
    .map((path) => join(root, path))
    .filter((path) => !path.endsWith(".d.ts") || fileNames.includes(path));
  const program = ts.createProgram(roots, { ...options, allowJs: true });
  const checker = program.getTypeChecker();
  const symbolAt = (node) => {
    const { parent } = node;
    const isTaken =
      ts.isBindingElement(parent) &&
      ts.isObjectBindingPattern(parent.parent) &&
      (parent.propertyName ?? parent.name) === node;
    const symbol = ts.isShorthandPropertyAssignment(parent)
      ? checker.getShorthandAssignmentValueSymbol(parent)
      : isTaken
        ? checker.getTypeAtLocation(parent.parent).getProperty(node.text)
        : checker.getSymbolAtLocation(node);
    return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  };
  const exported = sources.flatMap((path) =>
    program
      .getSourceFile(join(root, path))
      .statements.filter(({ modifiers }) => modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
      .flatMap((statement) => statement.declarationList?.declarations ?? [statement])
      .flatMap(({ name }) =>
        name && ts.isIdentifier(name) ? [[symbolAt(name).declarations[0], { path, name: name.text, uses: [] }]] : [],
      ),
  );
  const sample = new Map(shuffled([...new Map(exported)], Number(seed)).slice(0, Number(count)));
  for (const path of all) {
    const file = program.getSourceFile(join(root, path));
    const visit = (node) => {
      const declarations = (ts.isIdentifier(node) && symbolAt(node)?.declarations) || [];
      const line = () => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (!declarations.some(({ name }) => name === node)) sample.get(declarations[0])?.uses.push(`${path}:${line()}`);
      if (!ts.isJsxClosingElement(node)) ts.forEachChild(node, visit);
    };
    if (file) visit(file);
  }
  return [...sample.values()];
}

function fromJedi(root, sources, all) {
  const names = sources.flatMap((path) =>
    readFileSync(join(root, path), "utf8")
      .split("\n")
      .flatMap((text, at) => {
        const [, before, name] = /^((?:async )?def |class )([A-Za-z]\w*)/.exec(text) ?? [];
        return name ? { path, name, line: at + 1, column: before.length } : [];
      }),
  );
  const input = JSON.stringify({ root, all, names: shuffled(names, Number(seed)).slice(0, Number(count)) });
  return JSON.parse(
    execFileSync("python3", [join(import.meta.dirname, "jedi_references.py")], { input, maxBuffer: 2 ** 28 }),
  );
}

await withGraphOf(folder, async (graph, root) => {
  const files = graph.view.files.filter(({ path }) => (language === "python" ? /\.py$/ : /\.[cm]?[jt]sx?$/).test(path));
  const sources = files.filter(({ role, path }) => role === "source" && /(?<!\.d)\.(py|tsx?)$/.test(path));
  const paths = (some) => some.map(({ path }) => path);
  const sample = (language === "python" ? fromJedi : fromCompiler)(root, paths(sources), paths(files));
  const totals = { both: 0, ours: 0, theirs: 0 };
  for (const { path, name, uses } of sample) {
    const { consumers } = await impactOf(graph, [`${path}:${name}`], { hops: 1, top: 1e6 }).catch(() => ({
      consumers: [],
    }));
    const ours = new Set(
      consumers.filter(({ evidence }) => evidence === "resolved").map((use) => `${use.path}:${use.line}`),
    );
    const theirs = new Set(uses);
    const [extra, missed] = [[...ours].filter((use) => !theirs.has(use)), [...theirs].filter((use) => !ours.has(use))];
    if (extra.length + missed.length > 0)
      console.error(
        `${path}:${name} extra ${extra.length} ${extra.slice(0, 2)} missed ${missed.length} ${missed.slice(0, 2)}`,
      );
    totals.both += ours.size - extra.length;
    totals.ours += ours.size;
    totals.theirs += theirs.size;
  }
  console.log(
    `${sample.length} exports. Precision ${percent(totals.both, totals.ours)}, recall ${percent(totals.both, totals.theirs)}.`,
  );
});
