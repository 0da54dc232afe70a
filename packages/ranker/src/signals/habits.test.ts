import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

function busyRepo() {
  const repo = tempRepo({ "a.go": "package a", "b.py": def("quiet"), "c.py": def("busy"), "tests/test_c.py": "" });
  for (const at of ["1", "2", "3"])
    repo.commit("Fix", { "c.py": def("busy", at), "tests/test_c.py": def("test_c", at) });
  return repo;
}

test("mainLanguage: the language that commits edit", async () => {
  expect((await measure("mainLanguage", busyRepo(), "anything")).order.slice(0, 3)).toEqual(["b.py", "c.py", "a.go"]);
});

test("oftenFixed: edited together with a test", async () => {
  expect((await measure("oftenFixed", busyRepo(), "anything")).order[0]).toBe("c.py");
});

test("narrow: seldom edited", async () => {
  const { value } = await measure("narrow", busyRepo(), "anything");
  expect(value["b.py"]).toBeGreaterThan(value["c.py"]);
});
