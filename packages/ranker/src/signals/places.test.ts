import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

const PATHS = ["app/db/__init__.py", "app/db/utils.py", "app/web/utils.py", "app/web/views.py", "app/Menü.py"];
const FILES = Object.fromEntries(PATHS.map((path) => [path, def("run")]));

test.each([
  ["app/db/utils.py", "app/db/utils.py"],
  ["/usr/lib/site-packages/app/db/utils.py.", "app/db/utils.py"],
  ["C:\\code\\App\\DB\\utils.py", "app/db/utils.py"],
  ["https://example.com/org/app/blob/main/app/web/views.py#L2", "app/web/views.py"],
  ["`menu\u0308.py`", "app/Menü.py"],
])("namedFiles: %s", async (written, path) => {
  expect((await measure("namedFiles", FILES, `It fails in ${written}`)).value).toEqual({ [path]: 1 });
});

test("namedFiles: a name that two files have is shared between them", async () => {
  const { value } = await measure("namedFiles", FILES, "See utils.py");
  expect(value).toEqual({ "app/db/utils.py": 0.5, "app/web/utils.py": 0.5 });
});

test.each([
  ["app.web.utils.run", "app/web/utils.py"],
  ["app::db", "app/db/__init__.py"],
])("namedModules: %s", async (written, path) => {
  expect((await measure("namedModules", FILES, `${written} fails`)).order).toEqual([path]);
});

test.each([
  'Traceback (most recent call last):\n File "/v/app/web/views.py", line 9, in a\n File "/v/app/db/utils.py", line 2, in b',
  "Error: no\n    at b (/v/app/db/utils.py:2:7)\n    at a (/v/app/web/views.py:9:1)",
])("stackFrames: the frame that failed leads, whichever end it is printed at", async (trace) => {
  const { order, reason } = await measure("stackFrames", FILES, trace);
  expect(order).toEqual(["app/db/utils.py", "app/web/views.py"]);
  expect(reason["app/db/utils.py"]).toBe("in the stack trace at line 2");
});

test("failingFrame: the innermost frame that is source", async () => {
  const files = { "outer.py": def("one"), "inner.py": def("two"), "tests/test_a.py": def("test_a") };
  const trace = ["outer.py", "inner.py", "tests/test_a.py"].map((path) => `File "${path}", line 2`).join("\n");
  expect((await measure("failingFrame", files, trace)).order).toEqual(["inner.py"]);
});
