import fc from "fast-check";
import { expect, test } from "vitest";
import { planRuns, setOf } from "./plan.js";

const suiteOf = (seed, repeats, arms) => ({
  seed,
  repeats,
  heldOut: 0.5,
  arms: Array.from({ length: arms }, (_, at) => ({ name: `a${at}`, with: [] })),
});
const TASKS = Array.from({ length: 200 }, (_, at) => `t${at}`);

test("each run is planned once, a task's arms run together, and each arm goes first as often", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 2, max: 4 }),
      fc.integer({ min: 1, max: 12 }),
      (seed, repeats, arms, size) => {
        const runs = planRuns(suiteOf(seed, repeats, arms), TASKS.slice(0, size));
        expect(new Set(runs.map(({ id }) => id)).size).toBe(size * repeats * arms);
        for (const [at, run] of runs.entries()) expect(run.task).toBe(runs[at - (at % arms)].task);
        const firsts = runs.filter(({ repeat }, at) => at % arms === 0 && repeat === 1);
        const counts = Array.from({ length: arms }, (_, at) => firsts.filter(({ arm }) => arm === `a${at}`).length);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      },
    ),
  );
});

test("the seed decides the order, and never the sets", () => {
  const [one, again, other] = [1, 1, 2].map((seed) => planRuns(suiteOf(seed, 1, 2), TASKS));
  expect(one).toEqual(again);
  expect(other.map(({ id }) => id)).not.toEqual(one.map(({ id }) => id));
  expect(other.every(({ task, set }) => set === setOf(task, 0.5))).toBe(true);
  expect(TASKS.filter((task) => setOf(task, 0.25) === "held-out").length / 200).toBeCloseTo(0.25, 1);
});
