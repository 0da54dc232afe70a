import fc from "fast-check";
import { expect, test } from "vitest";
import { holm, signedRankTest } from "./statistics.js";

test("the signed-rank test is the share of all signings that are as lopsided", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -4, max: 4 }), { maxLength: 9 }), (all) => {
      const signed = all.filter(Boolean);
      const ranks = signed.map((one) =>
        signed.reduce((rank, other) => rank + (Math.sign(Math.abs(one) - Math.abs(other)) + 1) / 2, 0.5),
      );
      const lean = (signOf) => Math.abs(ranks.reduce((sum, rank, at) => sum + rank * signOf(at), 0));
      const leans = Array.from({ length: 2 ** ranks.length }, (_, bits) => lean((at) => ((bits >> at) & 1 ? 1 : -1)));
      const seen = lean((at) => Math.sign(signed[at]));
      expect(signedRankTest(all)).toBeCloseTo(leans.filter((one) => one >= seen).length / leans.length, 12);
    }),
  );
});

test("differences that are equal but for rounding tie", () => {
  expect(signedRankTest([1 - 2 / 3, -1 / 3, 1 / 3, 1, 0.3 - 0.1 - 0.2])).toBe(signedRankTest([1, -1, 1, 3]));
});

test("Holm's correction never lets a larger p come out smaller", () => {
  expect(holm([0.04, 0.01, 0.03, 0.7]).map((p) => +p.toFixed(9))).toEqual([0.09, 0.04, 0.09, 0.7]);
});
