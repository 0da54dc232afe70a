import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "./verdict.js";

const key = fc.constantFrom("a", "b", "c");
const finding = fc.record({
  severity: fc.constantFrom("reject", "inconclusive", "review", "note"),
  key: fc.option(key),
});
const check = fc.record({ status: fc.constantFrom("passed", "failed", "stopped", "not-run") });
const facts = fc.record({ findings: fc.array(finding, { maxLength: 3 }), checks: fc.array(check, { maxLength: 3 }) });
const approvals = fc.array(key).map((keys) => new Set(keys));

test("acceptance needs a check that ran, none that was stopped, and every finding noted or approved", () => {
  fc.assert(
    fc.property(facts, approvals, ({ findings, checks }, approved) => {
      const statuses = checks.map(({ status }) => status);
      const isClear = findings.every(
        ({ severity, key }) => severity === "note" || (severity !== "reject" && approved.has(key)),
      );
      const hasRun = /passed|failed/.test(`${statuses}`) && !statuses.includes("stopped");
      expect(decide({ findings, checks }, approved) === "accepted").toBe(isClear && hasRun);
    }),
    { numRuns: 500 },
  );
});

test("only a rejecting finding rejects, and no approval undoes it", () => {
  fc.assert(
    fc.property(facts, approvals, (given, approved) => {
      expect(decide(given, approved) === "rejected").toBe(given.findings.some(({ severity }) => severity === "reject"));
    }),
  );
});
