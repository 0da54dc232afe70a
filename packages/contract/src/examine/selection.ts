// Choosing the few tests that are worth running again.
import type { ExamEdit } from "../exam/exam.js";
import { OUTSIDE_TESTS, type TestResult } from "../reports/results.js";
import type { Run, Selection } from "../run/run.js";
import type { WrittenTest } from "../syntax/test-file.js";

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
  const added = tests.map(addedTitles);
  const titles = added.every(Boolean) && tests.length === edits.length ? added.flatMap((own) => own ?? []) : undefined;
  return { files: tests.map(({ path }) => path), names: [...new Set(names.map(({ name }) => name))], titles };
}

/** The names of a file's new tests, if they are plain, and all that is new in it. One file may be most of a suite. */
function addedTitles({ path, before, after }: ExamEdit): string[] | undefined {
  if (!before || !after || before.rest !== after.rest || isByName(path)) return undefined;
  const spell = ({ groups, name, marks, body }: WrittenTest): string => JSON.stringify([groups, name, marks, body]);
  const [old, now] = [new Set(before.tests.map(spell)), new Set(after.tests.map(spell))];
  const added = after.tests.filter((test) => !old.has(spell(test)));
  const isPlain = ({ name, marks }: WrittenTest): boolean =>
    /^(it|test|)$/.test(marks) && /^[^%$\\>[\n]+$/.test(name) && !before.tests.some((other) => other.name === name);
  return added.length > 0 && added.every(isPlain) && [...old].every((one) => now.has(one))
    ? added.map(({ name }) => name)
    : undefined;
}

export function selectionOf(tests: readonly TestResult[]): Selection | undefined {
  if (tests.some(({ file, name }) => !file || name === OUTSIDE_TESTS)) return undefined;
  const names = tests.flatMap(({ file, name }) => {
    const parts = name.split(" > ");
    return (file.endsWith(".rs") ? parts.at(-1) : /\.\w+$/.test(file) ? undefined : parts[0]) ?? [];
  });
  return { files: [...new Set(tests.map(({ file }) => file))].sort(), names: [...new Set(names)].sort() };
}

export function isSelected({ file, name }: TestResult, { files, names, titles }: Selection): boolean {
  if (titles)
    return files.includes(file) && name.split(" > ").some((part) => titles.includes(part.replace(/\[.*/, "")));
  return (
    files.includes(file) ||
    ((file.endsWith(".rs") || !/\.\w+$/.test(file)) && name.split(" > ").some((part) => names.includes(part)))
  );
}
