import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

test("testNames: a matching test lends to the nearest source of its name", async () => {
  const files = {
    "clock/zone.py": def("one"),
    "map/zone.py": def("two"),
    "tests/clock/test_zone.py": def("test_it", "daylight saving"),
  };
  const { order, reason } = await measure("testNames", files, "daylight saving");
  expect(order).toEqual(["clock/zone.py"]);
  expect(reason["clock/zone.py"]).toBe("its test `tests/clock/test_zone.py` matches");
});

test("testHistory: a matching test lends to the source that was edited with it", async () => {
  const repo = tempRepo({ "a.py": def("one"), "b.py": def("two"), "tests/regressions.py": def("test_it") });
  repo.commit("Mend", { "b.py": def("two", "offset"), "tests/regressions.py": def("test_it", "daylight saving") });
  expect((await measure("testHistory", repo, "daylight saving")).order).toEqual(["b.py"]);
});
