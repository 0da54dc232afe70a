// Breaks sampled functions one at a time, and sees whether `impact` names a test that then fails. It edits the checkout,
// and puts each file back. The command runs the test files that are added to it, or all of them if none is.
//   node tools/measure/reaching-tests.mjs <repository> <folder of source> <count> <seed> <command…>
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { impactOf, percent, shuffled, withGraphOf } from "./sample.mjs";

const [folder, within, count, seed, program, ...args] = process.argv.slice(2);

/** The text with the function's body starting in a throw, or `null` if the body does not start on a line of its own. */
function broken(text, { start, end, file }) {
  const lines = text.split("\n");
  const isPython = file.language === "python";
  const opening = lines.findIndex(
    (line, at) => at >= start - 1 && at < end - 1 && (isPython ? /^[^#@]*:$/ : /\{$/).test(line),
  );
  if (opening < 0) return null;
  const [indent] = /^\s*/.exec(lines.slice(opening + 1).find((line) => line.trim()));
  const statement =
    { python: 'raise RuntimeError("broken")', go: 'panic("broken")' }[file.language] ?? 'throw new Error("broken");';
  return lines.toSpliced(opening + 1, 0, indent + statement).join("\n");
}

await withGraphOf(folder, async (graph, root) => {
  const fails = (tests) =>
    spawnSync(program, [...args, ...tests], { cwd: root, stdio: "ignore", timeout: 300_000 }).status !== 0;
  if (fails([])) throw new Error("The tests fail with nothing broken.");
  const { files } = graph.view;
  const suite = files.filter((file) => file.role === "test" && graph.symbolsIn(file).some(({ isTest }) => isTest));
  const functions = files
    .filter(({ path, role }) => role === "source" && path.startsWith(within))
    .flatMap((file) => graph.symbolsIn(file).filter(({ kind }) => kind === "function" || kind === "method"))
    .filter((symbol) => broken(readFileSync(join(root, symbol.file.path), "utf8"), symbol));
  const results = [];
  for (const symbol of shuffled(functions, Number(seed)).slice(0, Number(count))) {
    const path = join(root, symbol.file.path);
    const { tests } = await impactOf(graph, [`${symbol.file.path}:${symbol.start}`]);
    const text = readFileSync(path, "utf8");
    try {
      writeFileSync(path, broken(text, symbol));
      const isCaught = tests.length > 0 && fails(tests);
      results.push({ isCaught, anyFails: isCaught || fails([]), size: tests.length });
      console.error(`${symbol.file.path}:${symbol.name}`, JSON.stringify(results.at(-1)));
    } finally {
      writeFileSync(path, text);
    }
  }
  const failing = results.filter(({ anyFails }) => anyFails);
  const sizes = failing.map(({ size }) => size).sort((a, b) => a - b);
  console.log(
    `Caught ${percent(failing.filter(({ isCaught }) => isCaught).length, failing.length)}. The median list has ${sizes[sizes.length >> 1]} of ${suite.length} test files.`,
  );
});
