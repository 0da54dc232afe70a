import { expect, test } from "vitest";
import { fitWeights, yesOrNo } from "./contests.js";

test("three yeses to one no give the log of three", () => {
  const contests = [true, true, true, false].map((answer) => yesOrNo({ bias: 1 }, answer));
  expect(fitWeights(contests, { penalty: 0, steps: 500 }).bias).toBeCloseTo(Math.log(3), 1);
});

test("with `positive`, a feature that misleads gets no weight instead of a negative one", () => {
  const contests = [{ winners: [{ good: 1, bad: 0 }], rivals: [{ good: 0, bad: 1 }], weight: 1 }];
  const settings = { penalty: 0.01, steps: 200 };
  expect(fitWeights(contests, settings).bad).toBeLessThan(0);
  const { good, bad } = fitWeights(contests, { ...settings, positive: true });
  expect([good > 1, bad]).toEqual([true, 0]);
});
