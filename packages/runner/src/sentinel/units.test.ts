import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, sharesFile, waves } from "./units.js";

const NO_RECORD = () => ({ closed: 0, failed: 0 });
const finding = (rule, path, more = {}) => ({
  id: `${rule} ${path}`,
  rule,
  path,
  severity: "low",
  changes: 0,
  related: [],
  ...more,
});
const path = fc.constantFrom("a", "A", "b", "c", "");

test("every finding runs once, never beside one that shares a file, and alone if its scope is not known", () => {
  const one = fc.tuple(fc.constantFrom("dead-export", "duplicate", "lint/x"), path, fc.array(path, { maxLength: 1 }));
  fc.assert(
    fc.property(fc.array(one, { maxLength: 25 }), fc.integer({ min: 1, max: 4 }), (given, jobs) => {
      const findings = given.map(([rule, own, others], id) =>
        finding(rule, own, { id: `${id}`, related: others.map((path) => ({ path })) }),
      );
      const all = waves(pack(findings, NO_RECORD), jobs);
      expect(
        all
          .flat()
          .flatMap((unit) => unit.findings.map(({ id }) => id))
          .sort(),
      ).toEqual(findings.map(({ id }) => id).sort());
      for (const wave of all) {
        const isOpenEnded = wave.some((unit) => unit.findings.some(({ rule, path }) => rule === "duplicate" || !path));
        expect(wave.length).toBeLessThanOrEqual(isOpenEnded ? 1 : jobs);
        expect(wave.some((unit, at) => wave.slice(0, at).some((other) => sharesFile(unit, other)))).toBe(false);
      }
    }),
  );
});

test("severity, change and a good record put a unit first", () => {
  const findings = [
    finding("dead-export", "cold"),
    finding("dead-export", "hot", { changes: 3 }),
    finding("lint/x", "grave", { severity: "high" }),
  ];
  const order = (record) => pack(findings, record).map(({ paths }) => paths[0]);
  expect(order(NO_RECORD)).toEqual(["grave", "hot", "cold"]);
  expect(order((rule) => ({ closed: 0, failed: rule === "lint/x" ? 20 : 0 }))).toEqual(["hot", "cold", "grave"]);
});
