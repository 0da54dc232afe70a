import type { TestFile, WrittenTest } from "./test-file.js";

/** A test of the base, and what became of it. */
export interface Pair {
  readonly before: WrittenTest;
  readonly after: WrittenTest | undefined;
}

const fullName = ({ groups, name }: WrittenTest): string => [...groups, name].join("\0");

/** From the surest sign that two tests are one to the least. */
const SIGNS: ((before: WrittenTest, after: WrittenTest) => boolean)[] = [
  (a, b) => a.path === b.path && a.name === b.name && a.body === b.body && fullName(a) === fullName(b),
  (a, b) => a.path === b.path && a.name === b.name && fullName(a) === fullName(b),
  (a, b) => a.name === b.name && a.body === b.body,
  (a, b) => a.body === b.body && a.name !== "",
  (a, b) => a.name === b.name && a.name !== "",
  (a, b) => a.assertions.length > 0 && a.assertions.every(({ key }) => b.assertions.some((other) => other.key === key)),
];

/** Follows each test of the changed files through moves and renames. */
export function pairTests(before: readonly TestFile[], after: readonly TestFile[]): Pair[] {
  const all = (files: readonly TestFile[]): WrittenTest[] => files.flatMap(({ tests, helpers }) => [...tests, helpers]);
  const free = all(after);
  const partners = new Map<WrittenTest, WrittenTest | undefined>(all(before).map((test) => [test, undefined]));
  for (const isSame of SIGNS) {
    for (const [test, partner] of partners) {
      const at = partner ? -1 : free.findIndex((other) => isSame(test, other));
      if (at >= 0) partners.set(test, free.splice(at, 1)[0]);
    }
  }
  return [...partners].map(([before, after]) => ({ before, after }));
}
