import { expect, test } from "vitest";
import { roleOf } from "./roles.js";

const EXAMPLES = {
  source: ["src/latest.py", "lib/contest.rb", "App.vue", "src/main/java/com/example/App.java", "Attest.java"],
  test: ["tests/util.py", "a/b_test.go", "a.spec.ts", "src/ParserTest.java", "App.Tests/A.cs", "__tests__/a.js"],
  docs: ["README", "Docs/conf.py", "guide.rst", "CHANGELOG.md"],
  example: ["examples/app.js", "benches/sort.rs"],
  vendored: ["vendor/a/tests/b.go", "third_party/zlib/a.c", "pip/_vendor/six.py"],
  markup: ["theme/site.scss", "index.html"],
  data: ["package.json", "CMakeLists.txt", "locales/fr.po"],
};

test.each(Object.entries(EXAMPLES))("knows %s", (role, paths) => {
  expect(paths.filter((path) => roleOf(path) !== role)).toEqual([]);
});
