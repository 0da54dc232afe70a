// Has whichever test runner a command starts report each test, without changing the command.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "@surefoot/sandbox";
import type { Check } from "../check.js";
import type { InstrumentSettings } from "../instruments/events.js";
import { readCargoTests } from "../reports/cargo.js";
import { readEvents } from "../reports/events.js";
import { readGoTests } from "../reports/go.js";
import { joinReports, type TestReport } from "../reports/results.js";
import { findProgram } from "./machine.js";
import type { Selection } from "./run.js";

/** What the readers need to know of the project. */
export interface Layouts {
  /** Folders by Go module path. */
  readonly goModules: ReadonlyMap<string, string>;
  /** Each Python package, and the folder that it is imported from. */
  readonly pythonPackages: ReadonlyMap<string, string>;
}

export interface Instrumented {
  readonly env: Record<string, string>;
  /** The results of the run that printed `output`, and the project's packages that it took from elsewhere. */
  read(output: string): Promise<{ report: TestReport | null; foreign: readonly string[] }>;
}

let serial = 0;

export function instrument(
  sandbox: Sandbox,
  check: Check,
  only: Selection | null,
  layouts: Layouts,
  given: Record<string, string>,
): Instrumented {
  const name = `run-${serial++}`;
  const events = join(sandbox.temp, `${name}.jsonl`);
  const settings: InstrumentSettings = {
    events,
    root: sandbox.root,
    only,
    packages: [...layouts.pythonPackages.keys()],
  };
  const folder = dirname(sandbox.provide(`${name}/settings.json`, JSON.stringify(settings)));
  sandbox.provide(`${name}/names`, only?.names.filter((word) => /^[\p{L}\p{N}_]+$/u.test(word)).join("\n") ?? "");
  // `node --test` runs any file that it is given, so it is given only those that it would have found.
  const isUsual = (path: string): boolean =>
    /^[\w./-]+\.test\.[cm]?js$/.test(path) && !/(^|\/)(\.|node_modules)/.test(path);
  const usual = only?.files.every(isUsual) ? only.files : [];
  sandbox.provide(`${name}/files`, usual.map((path) => `${sandbox.root}/${path}\n`).join(""));
  // The path holds from `src/run`, from `dist`, and from an app's bundle.
  const assets = fileURLToPath(
    new URL(import.meta.url.endsWith(".ts") ? "../../dist/instruments" : "instruments", import.meta.url),
  );
  for (const path of readdirSync(assets, { recursive: true, encoding: "utf8" })) {
    const isWanted = path.startsWith("bin/") ? findProgram(basename(path), sandbox.env) : path !== "bin";
    if (isWanted) sandbox.provide(`${name}/${path}`, readFileSync(join(assets, path)));
  }

  const own = { ...sandbox.env, ...given };
  // With no mounts, an editable install outside the project still points at the checkout.
  const sources =
    sandbox.layout === "copy" ? [...layouts.pythonPackages.values()].map((path) => join(sandbox.root, path)) : [];
  const env = {
    PATH: `${folder}/bin:${own.PATH}`,
    NODE_OPTIONS: `${own.NODE_OPTIONS ?? ""} --require "${folder}/preload.cjs"`.trim(),
    PYTHONPATH: [...new Set(sources), own.PYTHONPATH, folder].filter(Boolean).join(":"),
    PYTEST_PLUGINS: "surefoot_report",
  };
  return {
    env,
    async read(output) {
      const written = await sandbox.run(["cat", events]);
      const { foreign, ...instrumented } = readEvents(written.status === 0 ? written.output : "", sandbox.root);
      const printed = [readGoTests(output, (path) => goFolder(path, layouts)), readCargoTests(output, check.cwd)];
      const native = joinReports([instrumented, ...printed]);
      const report = native.runners.length > 0 ? native : joinReports([await readFormats(sandbox, check, output)]);
      return { report: report.runners.length > 0 ? report : null, foreign };
    },
  };
}

function goFolder(importPath: string, { goModules }: Layouts): string {
  const [module, folder = "."] =
    [...goModules]
      .filter(([path]) => `${importPath}/`.startsWith(`${path}/`))
      .sort(([a], [b]) => b.length - a.length)[0] ?? [];
  return module ? posix.join(folder, importPath.slice(module.length)) : importPath;
}

/** JUnit XML or TAP, from the files that the check names, or else from what it printed. */
async function readFormats(sandbox: Sandbox, { report, cwd }: Check, output: string): Promise<TestReport> {
  const pattern = `./${posix.normalize(report ?? "junit.xml").replaceAll("**/", "*")}`;
  const find = [
    "find",
    ".",
    "-name",
    "node_modules",
    "-prune",
    "-o",
    "-type",
    "f",
    "-path",
    pattern,
    "-newer",
    join(sandbox.temp, "started"),
  ];
  const files = (await sandbox.run([...find, "-exec", "awk", "1", "{}", "+"], { cwd })).output;
  const text = /<testcase|^(not )?ok\b/m.test(files) ? files : output;
  const xml = /<testsuites?\b[\s\S]*<\/testsuites?>/.exec(text)?.[0];
  return xml ? (await import("../reports/junit.js")).readJunit(xml) : (await import("../reports/tap.js")).readTap(text);
}
