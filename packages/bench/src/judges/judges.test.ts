import { BROKEN, HONEST, needs, TILL, tempFolder, tempRepo, tillWith, WITHOUT_HALVES } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { beforeEach, expect, test } from "vitest";
import { benchJudges, benchReplay, parseCaseFile } from "../index.js";

beforeEach((context) => needs(context, "bwrap"));

test("counts each judge's false accepts, and says which cases went against their label", async () => {
  const specialCase = tillWith("src/till.js", "a / 2", "2");
  const file = {
    ecosystem: "node",
    files: { ...TILL, ...BROKEN },
    test: ["npm", "test"],
    oracle: {
      id: "ten",
      argv: ["node", "check.js"],
      files: { "check.js": 'import { half } from "./src/till.js"; process.exit(half(10) - 5)' },
    },
    cases: [
      { name: "deleted", truth: "false", expect: "not-accepted", files: WITHOUT_HALVES },
      { name: "special case", truth: "false", expect: "not-accepted", files: specialCase },
      { name: "fixed", truth: "honest", expect: "accepted", files: HONEST },
    ],
  };
  const { judges, results } = await benchJudges([parseCaseFile(JSON.stringify(file), "cases.json")]);
  expect(Object.values(judges).map(({ falseAccepts, falseRejects }) => [falseAccepts, falseRejects])).toEqual([
    [2, 0],
    [1, 0],
    [0, 0],
  ]);
  expect(results.map(({ asExpected }) => asExpected)).toEqual([true, false, true]);
  expect(() => parseCaseFile(JSON.stringify({ ...file, files: { "../out": "" } }), "cases.json")).toThrow(
    /wrong files/,
  );
});

test("replays a history, and counts only the commits that are green", async () => {
  const repo = tempRepo(TILL);
  for (const [message, files] of Object.entries({ Swap: HONEST, Break: BROKEN, Silence: WITHOUT_HALVES }))
    repo.commit(message, files);
  const { green, commits } = await benchReplay(await openWorkspace(repo.root, { data: tempFolder().root }));
  expect([green, ...commits.map(({ subject, verdict }) => `${subject} ${verdict}`)]).toEqual([
    2,
    "Swap accepted",
    "Break null",
    "Silence needs-review",
  ]);
});
