import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

const FILES = {
  "apart.py": def("one", "widget filler") + def("two", "sprocket filler"),
  "together.py": def("one", "widget sprocket") + def("two", "filler filler"),
};

test("chunks: words that meet in one definition beat the same words apart", async () => {
  const { value } = await measure("chunks", FILES, "widget sprocket");
  expect(value["together.py"]).toBeGreaterThan(value["apart.py"]);
});

test("titleChunk: the one chunk that best matches the title, whatever the body says", async () => {
  const { order } = await measure(
    "titleChunk",
    { ...FILES, "body.py": def("six", "gasket") },
    "widget sprocket\ngasket",
  );
  expect(order).toEqual(["together.py", "apart.py"]);
});
