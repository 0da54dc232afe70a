import { expect, test } from "vitest";
import { accuracy, byLanguage, ranksOf, ratio } from "./metrics.js";

test("Acc@k needs every gold file, and R@10 counts files", () => {
  const { acc1, acc5, recall10 } = accuracy([[1], [1, 5], [1, 6], [null, 2, null]]);
  expect([acc1.value, acc5.value, recall10.value]).toEqual([25, 50, 75]);
});

test("a file below the tenth place has no rank", () => {
  expect(ranksOf([{ path: "j" }, { path: "k" }], [..."abcdefghijk"])).toEqual([10, null]);
});

test("the interval agrees with the normal approximation, and is the same each time", () => {
  const pairs = Array.from({ length: 400 }, (_, at) => [at % 2 ? 100 : 0, 1]);
  const { low, high } = ratio(pairs);
  expect(Math.abs(low - 45.1)).toBeLessThan(0.7);
  expect(Math.abs(high - 54.9)).toBeLessThan(0.7);
  expect(ratio(pairs)).toEqual({ value: 50, low, high });
});

test("groups by language, and sets Python apart", () => {
  const groups = byLanguage(["python", "go", "c", "go"].map((language) => ({ language })));
  expect(groups.map(([name, own]) => `${name} ${own.length}`).join()).toBe("c 1,go 2,python 1,not python 3,all 4");
});
