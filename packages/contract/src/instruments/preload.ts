// Loaded into each Node process of a check. If that is a test runner, it adds our reporter to its arguments.
import { delimiter, join } from "node:path";
import { onlyFiles, onlyTitles } from "./emit.js";

const reporter = (name: string): string => join(__dirname, name === "vitest" ? "vitest.mjs" : `${name}.cjs`);
const args = process.argv.slice(2);
const has = (flag: string): boolean => args.some((arg) => arg === flag || arg.startsWith(`${flag}=`));
const pattern = onlyTitles?.map((title) => title.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
const named = pattern && !has("-t") && !has("--testNamePattern") ? [`--testNamePattern=${pattern}`] : [];
const files = onlyFiles ? ["--passWithNoTests", ...named, ...onlyFiles] : [];

const RUNNERS: [RegExp, () => string[]][] = [
  [
    /\/(\.bin\/vitest|vitest\/(vitest\.mjs|dist\/cli\.m?js))$/,
    () => [...args, ...(has("--reporter") ? [] : ["--reporter=default"]), `--reporter=${reporter("vitest")}`, ...files],
  ],
  [
    /\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|react-scripts\/scripts\/test(\.js)?)$/,
    () => [...args, "--reporters=default", `--reporters=${reporter("jest")}`, "--colors=false", ...files],
  ],
  [/\/(\.bin\/_?mocha|mocha\/bin\/_?mocha(\.js)?)$/, () => [...args, "--reporter", reporter("mocha")]],
  [/\/(\.bin\/ava|ava\/entrypoints\/cli\.m?js)$/, () => (has("--tap") ? args : [...args, "--tap"])],
];

/** What the tests themselves start is left alone: they may be testing a test runner. */
function withdraw(): void {
  const { env } = process;
  env.NODE_OPTIONS = env.NODE_OPTIONS?.split(`--require "${__filename}"`).join("").trim() ?? "";
  env.PATH = env.PATH?.split(delimiter)
    .filter((folder) => folder !== join(__dirname, "bin"))
    .join(delimiter);
  delete env.PYTEST_PLUGINS;
}

const script = process.argv[1] ?? "";
const changed = RUNNERS.find(([path]) => path.test(script))?.[1]();
if (changed) process.argv.splice(2, Infinity, ...changed);
// Yarn puts a `node` of its own in front of ours, which starts whatever this names.
if (/\/yarn(-[\w.-]+)?(\.c?js)?$/.test(script)) process.execPath = join(__dirname, "bin/node");
// node:test runs each file in a process of its own, which is where its files can be narrowed.
const isTestFile = Boolean(process.env.NODE_TEST_CONTEXT);
if (isTestFile && onlyFiles && !onlyFiles.includes(script)) process.exit(0);
if (changed || isTestFile) withdraw();
