import { expect, test } from "vitest";
import { briefOf, def } from "../test/helpers.js";

const TWINS = { "a.py": def("one", "sprocket"), "b.py": def("two", "sprocket") };

test("a reranker orders the leading files, and is given as their reason", async () => {
  const reranker = {
    score: async (_view, _text, passages) => passages.map(({ file }) => (file.path === "b.py" ? 0.6 : 0.2)),
  };
  const { files } = await briefOf(TWINS, "sprocket", { reranker });
  expect(files).toMatchObject([
    { path: "b.py", reasons: expect.arrayContaining(["is close in meaning"]) },
    { path: "a.py" },
  ]);
});

test("with a reranker that cannot be loaded, the brief is the usual one and says so", async () => {
  const brief = await briefOf(TWINS, "sprocket", { reranker: { module: "@surefoot/no-such-package" } });
  expect(brief.files).toEqual((await briefOf(TWINS, "sprocket")).files);
  expect(brief.text).toContain("The semantic signal was off.");
});
