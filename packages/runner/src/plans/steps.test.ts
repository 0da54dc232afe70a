import { globMatcher } from "@surefoot/workspace/internal/patterns";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSteps, mayOverlap } from "./steps.js";

const check = (...steps) => checkSteps({ steps }, (path) => path.startsWith("link"));

test.for([
  [{ scope: [] }, "has no scope"],
  [{ scope: [" "] }, "has no scope"],
  ...["/etc", "../x", "src/../../x", "{src,..}/x", "~/x", "C:\\x", ".git/hooks", "link/**"].map((glob) => [
    { scope: [glob] },
    "outside the repository",
  ]),
  [{ level: "extreme" }, "unknown level"],
  [{ dependsOn: [2] }, "not an earlier step"],
  [{ dependsOn: [3] }, "not an earlier step"],
  [{ title: "" }, "no title"],
])("a step with %j is refused, and the plan with it", ([fault, why]) => {
  const sound = { title: "A step", scope: ["src"] };
  expect(check(sound, { ...sound, ...fault }, sound)).toEqual({ steps: [], problems: [expect.stringContaining(why)] });
});

test("a step waits for what it depends on, and for those that may change its files", () => {
  const scopes = ["src/a", "src/ab", "src/a/*.js", "docs"];
  const { steps } = check(...scopes.map((scope, at) => ({ title: "A step", scope, dependsOn: at === 3 ? [2] : [] })));
  expect(steps.map(({ after }) => after)).toEqual([[], [], [1], [2]]);
});

test("scopes that share a file are never taken for disjoint", () => {
  const pathOf = (...parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((all) => all.join("/"));
  const glob = pathOf("a", "ab", "*", "**", "a*", "{a,b}", "?");
  fc.assert(
    fc.property(glob, glob, pathOf("a", "ab", "b"), (one, other, path) => {
      if (globMatcher([one])(path) && globMatcher([other])(path)) expect(mayOverlap([one], [other])).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test("any answer gives steps or problems, and never both", () => {
  const step = fc.dictionary(fc.constantFrom("title", "scope", "level", "dependsOn"), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(fc.array(fc.oneof(step, fc.jsonValue())), (given) => {
      const { steps, problems } = check(...given);
      expect(steps.length > 0).toBe(problems.length === 0);
    }),
  );
});
