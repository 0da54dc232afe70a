import { tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { task } from "../../test/helpers.js";
import { benchFit } from "./fit.js";

/** Every text names `named.py` by its path and `defining.py` by its function. Each repository's fixes go to one. */
function fitOn(goldOf) {
  const clones = tempFolder();
  const origin = tempRepo({ "named.py": "def other(): pass\n", "defining.py": "def spin_gear(): pass\n" });
  const tasks = Object.entries(goldOf).flatMap(([repo, gold]) => {
    clones.git("clone", "--quiet", "--bare", origin.root, repo);
    return [1, 2].map((at) => task(repo + at, "HEAD", "spin_gear stalls, see named.py", gold, { repo }));
  });
  return benchFit(tasks, { repos: clones.root, data: tempFolder().root });
}

test("learns which signal finds the fix", async () => {
  const { model, heldOut } = await fitOn({ "a/one": "named.py", "a/two": "named.py" });
  expect([model.files.namedFiles > 1, model.files.definedNames]).toEqual([true, 0]);
  expect(heldOut).toMatchObject([{ tasks: 4, acc1: { value: 100 } }]);
});

test("scores each repository with weights that never saw it", async () => {
  const { folds, heldOut } = await fitOn({ "a/one": "named.py", "a/two": "defining.py" });
  expect(folds).toEqual([["a/one"], ["a/two"]]);
  expect(heldOut[0].acc1.value).toBe(0);
});

test("one repository is too few", async () => {
  await expect(fitOn({ "a/one": "named.py" })).rejects.toMatchObject({ code: "TOO_FEW_REPOSITORIES" });
});
