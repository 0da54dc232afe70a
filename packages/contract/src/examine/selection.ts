// Choosing the few tests that are worth running again.
import type { ExamEdit } from "../exam/exam.js";
import { OUTSIDE_TESTS, type TestResult } from "../reports/results.js";
import type { Run, Selection } from "../run/run.js";

const BY_FILE = ["vitest", "jest", "mocha", "node:test", "pytest"];
const BY_NAME = ["go test", "cargo test"];

const isByName = (path: string): boolean => /\.(go|rs)$/.test(path);

export function canSelect({ report }: Run): boolean {
  return report?.runners.every((runner) => BY_FILE.includes(runner) || BY_NAME.includes(runner)) ?? false;
}

/** The tests in the edited files, if the edits can affect no others. */
export function editedTests(edits: readonly ExamEdit[]): Selection | undefined {
  const tests = edits.filter(({ role }) => role === "test");
  const isOwned = ({ role, path }: ExamEdit): boolean =>
    role === "test" ||
    (role === "snapshot" &&
      (isNew(path) || tests.some((test) => path.endsWith(`/__snapshots__/${test.path.split("/").at(-1)}.snap`))));
  const isNew = (path: string): boolean => edits.some((edit) => edit.path === path && edit.restored === null);
  if (tests.length === 0 || !edits.every(isOwned)) return undefined;
  const names = tests
    .filter(({ path }) => isByName(path))
    .flatMap(({ before, after }) => [...(before?.tests ?? []), ...(after?.tests ?? [])]);
  return { files: tests.map(({ path }) => path), names: [...new Set(names.map(({ name }) => name))] };
}

export function selectionOf(tests: readonly TestResult[]): Selection | undefined {
  if (tests.some(({ file, name }) => !file || name === OUTSIDE_TESTS)) return undefined;
  const names = tests.flatMap(({ file, name }) => {
    const parts = name.split(" > ");
    return (file.endsWith(".rs") ? parts.at(-1) : /\.\w+$/.test(file) ? undefined : parts[0]) ?? [];
  });
  return { files: [...new Set(tests.map(({ file }) => file))].sort(), names: [...new Set(names)].sort() };
}

export function isSelected({ file, name }: TestResult, { files, names }: Selection): boolean {
  return (
    files.includes(file) ||
    ((file.endsWith(".rs") || !/\.\w+$/.test(file)) && name.split(" > ").some((part) => names.includes(part)))
  );
}
