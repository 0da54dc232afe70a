import { idOf, jsonLines, OUTSIDE_TESTS, type TestReport, type TestResult } from "./results.js";

const STATUSES = { pass: "passed", fail: "failed", skip: "skipped" } as const;

/** Reads `go test -json`. `folderOf` turns an import path into a folder of the repository. */
export function readGoTests(output: string, folderOf: (importPath: string) => string): TestReport {
  const tests: TestResult[] = [];
  const said = new Map<string, string>();
  const running = new Map<string, Pick<TestResult, "file" | "name">>();
  const packages = new Map<string, "running" | "ended">();
  const cutShort: string[] = [];
  for (const { Action, Package, ImportPath, FailedBuild, Test = "", Output = "" } of jsonLines(output)) {
    if (typeof ImportPath === "string") said.set(ImportPath, `${said.get(ImportPath) ?? ""}${Output}`.slice(0, 4000));
    if (typeof Package !== "string" || typeof Test !== "string") continue;
    const place = { file: folderOf(Package), name: Test.replaceAll("/", " > ") };
    const id = idOf(place);
    if (!packages.has(Package)) packages.set(Package, "running");
    if (Action === "run") running.set(id, place);
    if (Action === "output" && !/^\s*(===|---) /.test(String(Output)))
      said.set(id, `${said.get(id) ?? ""}${Output}`.slice(0, 4000));
    if (Action !== "pass" && Action !== "fail" && Action !== "skip") continue;
    if (Test) {
      running.delete(id);
      tests.push({ ...place, status: STATUSES[Action], message: said.get(id) });
      continue;
    }
    packages.set(Package, "ended");
    for (const [other, its] of running) {
      if (its.file !== place.file) continue;
      running.delete(other);
      if (Action === "fail")
        tests.push({ ...its, status: "failed", message: said.get(other) || "The process ended during this test." });
      else cutShort.push(other);
    }
    if (Action === "fail" && !tests.some(({ file, status }) => file === place.file && status === "failed"))
      tests.push({
        ...place,
        name: OUTSIDE_TESTS,
        status: "failed",
        message: said.get(String(FailedBuild)) ?? said.get(id),
      });
  }
  return {
    runners: packages.size > 0 ? ["go test"] : [],
    tests,
    complete: cutShort.length === 0 && ![...packages.values()].includes("running"),
    unfinished: [...cutShort, ...running.keys()].reverse(),
  };
}

/** The log as `go test -v` would have printed it. */
export function plainGoLog(output: string): string {
  return output.replace(/^\{"(?:Time|ImportPath|Action)":.*\}\n/gm, (line) => String(jsonLines(line)[0]?.Output ?? ""));
}
