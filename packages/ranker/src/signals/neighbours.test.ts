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
