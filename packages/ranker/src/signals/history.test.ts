import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

test("commitMessages: a file whose past commits use the text's words, though its code does not", async () => {
  const repo = tempRepo({ "a.py": def("one"), "b.py": def("two") });
  repo.commit("Tidy the imports", { "a.py": def("one", "tidy") });
  repo.commit("Handle daylight saving", { "b.py": def("two", "offset") });
  expect((await measure("commitMessages", repo, "Off by an hour in daylight saving")).order).toEqual(["b.py"]);
});
