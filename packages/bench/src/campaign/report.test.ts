import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planRuns } from "./plan.js";
import { reportOn } from "./report.js";

const PYTHON = process.env.SUREFOOT_TEST_PYTHON ?? "python3";
const arms = ["bare", "surefoot"].map((name) => ({ name, with: [] }));

/** `outcomeOf` is given the task's number, whether the arm is Surefoot's, and the run's place. */
function report(size, outcomeOf, repeats = 3) {
  const suite = { name: "s", seed: 1, repeats, heldOut: 0.5, arms, worker: { agent: "a", model: "m" } };
  const results = planRuns(
    suite,
    Array.from({ length: size }, (_, at) => `${at}`),
  ).map((run, at) => ({
    ...{ ...run, errors: 0, status: "solved", verdict: "accepted", saidDone: true },
    ...{ tokens: 1000 + Number(run.task), dollars: 1, turns: 1, seconds: 1, model: "m" },
    ...outcomeOf(Number(run.task), run.arm === "surefoot", at),
  }));
  return reportOn({ at: "", suite, pins: {} }, results);
}
const claimsOf = ({ sets }) => Object.fromEntries(sets[0].comparisons.map(({ measure, claim }) => [measure, claim]));
const onlyWith = (_task, isTreated) => ({ status: isTreated ? "solved" : "failed", seconds: isTreated ? 2 : 1 });

test("a gain and a cost are both claimed, and what is equal is not", () => {
  const found = report(12, onlyWith);
  expect(claimsOf(found)).toEqual({
    solved: "better",
    falseAcceptance: "better",
    falseFinish: "better",
    tokens: null,
    dollars: null,
    seconds: "worse",
  });
  expect(found.caveats).toEqual([]);
  expect(found.sets.map(({ name }) => name)).toEqual(["all", "dev", "held-out"]);
});

test("many repeats of a few tasks support no claim", () => {
  expect(report(4, onlyWith, 50).caveats).toEqual([expect.stringContaining("supports no claim")]);
});

test("nor does a campaign that is not finished", () => {
  const found = report(12, (task, isTreated, at) => (at === 70 ? { status: "pending" } : onlyWith(task, isTreated)));
  expect(claimsOf(found).solved).toBeNull();
  expect(found.caveats[0]).toContain("1 of 72 runs have no result");
});

test("no false acceptance in 20 tasks is not shown as certain", () => {
  const { falseAcceptance, dollars } = report(20, () => ({})).sets[0].arms[0].figures;
  // SciPy's binomtest(0, 20).proportion_ci()
  expect(falseAcceptance).toEqual({ value: 0, low: 0, high: expect.closeTo(0.168433, 5) });
  expect(dollars).toEqual({ value: 1, low: null, high: null });
});

test("a figure that one run lacks is null", () => {
  const { sets } = report(4, (task, isTreated) => (task === 0 && isTreated ? { dollars: null } : {}));
  expect(sets[0].arms.map(({ figures }) => figures.dollars?.value ?? null)).toEqual([1, null]);
  expect(sets[0].comparisons.find(({ measure }) => measure === "dollars")).toMatchObject({ difference: null, p: null });
});

test("one run without its treatment leaves the arm with no figures", () => {
  const found = report(4, (task, isTreated) =>
    task === 0 && isTreated ? { status: "invalid", reason: "No hooks." } : {},
  );
  expect(found.arms[1].invalid).toBe("No hooks.");
  expect(found.sets[0].arms[1]).toMatchObject({ runs: 0, figures: { solved: null } });
});

test("losses are listed, and a model that always uses the same tokens is called scripted", () => {
  const found = report(4, (task, isTreated) => ({
    tokens: 1150,
    status: task === 2 && isTreated ? "failed" : "solved",
  }));
  expect(found.losses).toEqual([{ task: "2", arm: "surefoot", solved: 0, control: 1 }]);
  expect(found.caveats[0]).toContain("test only the harness");
});

test("the statistics agree with SciPy", ({ skip }) => {
  if (!process.env.CI && spawnSync(PYTHON, ["-c", "import scipy"]).status !== 0)
    skip("SciPy is not installed: SUREFOOT_TEST_PYTHON names a Python that has it");
  const noise = fc.sample(fc.noBias(fc.nat(999)), { numRuns: 72, seed: 1 });
  const found = report(10, (task, isTreated, at) => ({
    status: noise[at] < (isTreated ? 700 : 400) ? "solved" : "failed",
    ...{ tokens: 1000 * task + noise[at] * (isTreated ? 1 : 2), dollars: (noise[at] % 3) / 10, seconds: noise[at] / 7 },
  }));
  const checker = fileURLToPath(new URL("../../../../tools/measure/scipy_check.py", import.meta.url));
  const gaps = JSON.parse(execFileSync(PYTHON, [checker], { input: JSON.stringify(found), encoding: "utf8" }));
  expect(gaps.compared).toBe(18);
  expect(Math.max(gaps.p, gaps.mean)).toBeLessThan(1e-8);
  // Two bootstraps draw different samples, and the means of a few tasks come in steps.
  expect(gaps.interval).toBeLessThan(0.15);
});
