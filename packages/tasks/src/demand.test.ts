import fc from "fast-check";
import { expect, test } from "vitest";
import { standingOf } from "./demand.js";

const CLAIM = {
  ...{ verdict: "accepted", tree: "tree", base: { tree: "base", commit: "commit" }, changed: ["a"], needsChange: true },
  ...{ level: "standard", requiredLevel: "standard", isolation: "bubblewrap", configFile: null },
  ...{ oracle: "hidden", scope: ["src"], require: ["adds"] },
};
const DEMAND = {
  tree: "tree",
  base: "base",
  oracle: "hidden",
  scope: ["src", "test"],
  require: ["adds"],
  needsChange: true,
};
const OTHER_QUESTIONS = [
  { tree: "another" },
  { base: { tree: "another", commit: null } },
  { level: "low" },
  { requiredLevel: "high" },
  { isolation: "unconfined" },
  { isolation: "none" },
  { configFile: { from: "given", name: "easy.yaml", sha256: "easy" } },
  { oracle: null },
  { scope: [] },
  { scope: ["src", "db"] },
  { require: [] },
  { changed: [], needsChange: false },
];

const isVerified = (changes, demand = DEMAND) =>
  standingOf(
    changes.map((change) => ({ claim: { ...CLAIM, ...change } })),
    demand,
  ).verified;

test.each(OTHER_QUESTIONS)("an acceptance with %j answers another question", (change) =>
  expect(isVerified([change])).toBe(false),
);

test("a record that asked for more still answers, and no sandbox is needed if that is allowed", () => {
  expect(isVerified([{ level: "high" }], { tree: "tree" })).toBe(true);
  expect(isVerified([{ isolation: "unconfined" }], { ...DEMAND, allowUnconfined: true })).toBe(true);
});

test("of any history, the newest record that answers decides", () => {
  const verdict = fc.constantFrom("accepted", "rejected", "needs-review", "inconclusive");
  const record = fc.tuple(verdict, fc.option(fc.constantFrom(...OTHER_QUESTIONS), { freq: 2 }));
  fc.assert(
    fc.property(fc.array(record), (history) => {
      const [decisive] = history.findLast(([, other]) => !other) ?? [];
      expect(isVerified(history.map(([verdict, other]) => ({ verdict, ...other })))).toBe(decisive === "accepted");
    }),
  );
});
