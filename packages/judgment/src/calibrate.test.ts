import { expect, test } from "vitest";
import { calibrate } from "./calibrate.js";

const samples = (count, probabilityOf, isTrue = (at) => at % 4 === 0) =>
  Array.from({ length: count }, (_, at) => ({ outcome: isTrue(at), probability: probabilityOf(isTrue(at)) }));

test("skill is 1 for a perfect model, 0 for the base rate, and negative for worse", () => {
  const skills = [Number, () => 0.25, () => 0.75].map((model) => calibrate(samples(60, model)).skill);
  expect(skills).toEqual([1, 0, expect.closeTo(-4 / 3, 9)]);
});

test("the table sets what was said beside what came true", () => {
  expect(calibrate(samples(60, (isTrue) => (isTrue ? 1 : 0.25))).reliability).toEqual([
    { from: 0.2, to: 0.4, samples: 45, said: 0.25, observed: 0 },
    { from: 0.8, to: 1, samples: 15, said: 1, observed: 1 },
  ]);
});

test("figures are withheld for too few samples, or too few of one outcome", () => {
  for (const few of [samples(49, Number), samples(500, Number, (at) => at < 9)])
    expect(calibrate(few)).toMatchObject({ skill: null, brier: null, reliability: null, withheld: expect.any(String) });
});
