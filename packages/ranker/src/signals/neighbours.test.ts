import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

test("coChange: the file that is edited together with the leader", async () => {
  const repo = tempRepo({ "lead.py": def("one"), "partner.py": def("two"), "other.py": def("six") });
  repo.commit("First", { "lead.py": def("one", "sprocket"), "partner.py": def("two", "edited") });
  repo.commit("Second", { "other.py": def("six", "edited") });
  const { order, reason } = await measure("coChange", repo, "sprocket");
  expect(order).toEqual(["partner.py"]);
  expect(reason["partner.py"]).toBe("changes with `lead.py`");
});

const LINKED = {
  "lead.py": `import helper, common\n${def("one", "sprocket gear")}`,
  "helper.py": def("two"),
  "lib/common.py": def("six"),
  "user.py": `import lead, common\n${def("ten", "gear")}`,
  "other/far.py": `import common\n${def("far", "gear")}`,
};

test("imported: what the leader imports, and less if all do", async () => {
  const { order, reason } = await measure("imported", LINKED, "sprocket");
  expect([order, reason["helper.py"]]).toEqual([["helper.py", "lib/common.py"], "imported by `lead.py`"]);
});

test("linked: a file that matches, and imports the leader", async () => {
  const { value } = await measure("linked", LINKED, "sprocket gear");
  expect([value["user.py"] > 0, value["other/far.py"], value["helper.py"]]).toEqual([true, undefined, undefined]);
});

test("folder: the leader's neighbours", async () => {
  expect((await measure("folder", LINKED, "sprocket")).order).toEqual(["helper.py", "user.py"]);
});
