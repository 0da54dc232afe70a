import { needs, TILL, tempFolder, tempRepo, tillWith } from "@surefoot/testing";
import { expect, test } from "vitest";
import { grade, whyInadmissible } from "./evaluate.js";
import { tasksOf } from "./tasks.js";

const evaluator = { install: [], test: ["node", "--test", "{tests}"], timeoutSeconds: 60 };
const DOUBLES = tillWith("test/till.test.js", "", 'test("doubles", () => assert.equal(till.double(2), 4));');
const DOUBLE = tillWith("src/till.js", "", "export const double = (a) => a * 2;");

async function mined(files) {
  const repo = tempRepo(TILL);
  repo.commit("Let the till double a price", files);
  const { value: task } = await tasksOf({ tasks: { repository: repo.root, history: 1 } }, "/").next();
  return { repo, task, data: tempFolder().root };
}

test.for([
  [{ ...DOUBLE, ...DOUBLES }, null],
  [
    { ...DOUBLE, ...tillWith("test/till.test.js", "", "// Nothing new.") },
    "Its hidden tests pass before the real fix.",
  ],
  [{ ...tillWith("src/till.js", "", "// Not yet."), ...DOUBLES }, expect.stringContaining("fail after the real fix")],
])("a task is admitted only if its tests fail before the fix and pass after it: %#", async ([files, why], context) => {
  needs(context, "bwrap");
  const { task, data } = await mined(files);
  expect(await whyInadmissible(task, evaluator, data)).toEqual(why);
});

test("what a change does to the tests neither helps nor harms it", async (context) => {
  needs(context, "bwrap");
  const { repo, task, data } = await mined({ ...DOUBLE, ...DOUBLES });
  const passes = async (files) => {
    repo.git("reset", "--hard", task.commit);
    repo.write(files).git("add", "-A");
    const exam = { ...task, evaluator: { ...evaluator, test: ["node", "--test"] } };
    return (await grade(exam, Buffer.from(`${repo.git("diff", "--cached")}\n`), repo.root, data)).passed;
  };
  expect(await passes({ "test/till.test.js": "// Gone.\n" })).toBe(false);
  expect(await passes({ ...DOUBLE, "test/till.test.js": "throw 1;\n", "test/own.test.js": "throw 1;\n" })).toBe(true);
});

test("a change that removes the evaluator's own script has failed", async (context) => {
  needs(context, "bwrap");
  const { repo, task, data } = await mined({ ...DOUBLE, ...DOUBLES });
  repo.git("reset", "--hard", task.commit);
  repo.write({ "check.sh": "#!/bin/sh\n" }).git("add", "--chmod=+x", "check.sh");
  repo.git("commit", "-m", "Check");
  const exam = { ...task, commit: repo.git("rev-parse", "HEAD"), evaluator: { ...evaluator, test: ["./check.sh"] } };
  repo.git("rm", "-f", "check.sh");
  const patch = Buffer.from(`${repo.git("diff", "--cached")}\n`);
  expect(await grade(exam, patch, repo.root, data)).toMatchObject({ passed: false });
});
