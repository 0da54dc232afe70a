// Compares resolved consumers with the references that the TypeScript compiler, or jedi, finds. A use is a file and a line.
//   node tools/measure/references.mjs <repository> <typescript|python> [count] [seed]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { impactOf, percent, shuffled, withGraphOf } from "./sample.mjs";

const [folder, language, count = 200, seed = 1] = process.argv.slice(2);

/** Each sampled export, as the compiler lists them, with its references. */
function fromCompiler(root, sources, all) {
  const { options } = ts.getParsedCommandLineOfConfigFile(join(root, "tsconfig.json"), {}, ts.sys);
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCurrentDirectory: () => root,
    getCompilationSettings: () => ({ ...options, allowJs: true }),
    getScriptFileNames: () => all.map((path) => join(root, path)),
    getScriptVersion: () => "1",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ""),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
  const program = service.getProgram();
  const names = sources.flatMap((path) =>
    program
      .getSourceFile(join(root, path))
      .statements.filter(({ modifiers }) => modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
      .flatMap((statement) => statement.declarationList?.declarations ?? [statement])
      .flatMap(({ name }) => (name && ts.isIdentifier(name) ? { path, name } : [])),
  );
  const lineOf = (path, offset) => program.getSourceFile(path).getLineAndCharacterOfPosition(offset).line + 1;
  return shuffled(names, Number(seed))
    .slice(0, Number(count))
    .map(({ path, name }) => {
      const found =
        service.findReferences(join(root, path), name.getStart())?.flatMap(({ references }) => references) ?? [];
      const isUse = ({ fileName, textSpan }) => {
        const token = ts.getTouchingPropertyName(program.getSourceFile(fileName), textSpan.start);
        const isOwnName =
          fileName === join(root, path) &&
          token.parent.name === token &&
          ts.isDeclaration(token.parent) &&
          !ts.isShorthandPropertyAssignment(token.parent) &&
          !ts.isExportSpecifier(token.parent);
        return (
          ts.isIdentifier(token) &&
          !isOwnName &&
          !ts.findAncestor(token, (node) => ts.isJSDoc(node) || ts.isJsxClosingElement(node))
        );
      };
      const uses = found
        .filter(isUse)
        .map(({ fileName, textSpan }) => `${relative(root, fileName)}:${lineOf(fileName, textSpan.start)}`);
      return { path, name: name.text, uses };
    });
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
