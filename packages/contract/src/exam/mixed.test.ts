import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { withInlineTests } from "../syntax/rust.js";
import { mixerFor, reachableScripts } from "./mixed.js";

const inUse = { scripts: new Set(["test", "pretest"]), tools: ["jest", "pytest"] };
const mix = (name, source, exam) => mixerFor(name)(source, exam, inUse);

test("package.json keeps its own version, exports and other scripts", () => {
  const exam = JSON.stringify({ version: "1", scripts: { test: "jest" } });
  const own = { version: "2", exports: "./a.js", scripts: { test: "jest", release: "np" } };
  const tampered = { ...own, jest: { bail: true }, scripts: { ...own.scripts, test: "true", pretest: "rm -r test" } };
  expect(JSON.parse(mix("package.json", JSON.stringify(tampered), exam))).toEqual(own);
  expect(mix("package.json", JSON.stringify(own), exam)).toBe(JSON.stringify(own));
});

test("TOML and INI files keep all but the runner's part", () => {
  const project = '[project]\nversion = "2"\n';
  expect(
    parse(mix("pyproject.toml", `${project}[tool.pytest.ini_options]\naddopts = "-k a"\n`, "[project]\n")).tool,
  ).toEqual({});
  expect(parse(mix("Cargo.toml", '[package]\nversion = "2"\nautotests = false\n', "[package]\n"))).toEqual({
    package: { version: "2" },
  });
  expect(mix("setup.cfg", "[tool:pytest]\naddopts = -k a\n[metadata]\nversion = 2\n", "[tool:pytest]\n").trim()).toBe(
    "[metadata]\nversion = 2\n\n[tool:pytest]",
  );
});

test("of a tool that does two jobs, only the settings of the one in use count", () => {
  const ruff = (width, rule) => `[tool.ruff]\nline-length = ${width}\n[tool.ruff.lint]\nselect = ["${rule}"]\n`;
  const mixed = mixerFor("pyproject.toml")(ruff(99, "E"), ruff(80, "B"), { tools: ["ruff.line-length"] });
  expect(parse(mixed)).toEqual(parse(ruff(80, "E")));
});

test("Rust keeps its source, and takes the other's inline tests", async () => {
  const file = (value, check) =>
    `\n// é\nfn a() -> u8 { ${value} }\n#[cfg(test)]\nmod tests { #[test] fn t() { ${check} } }\nfn z() {}\n`;
  const squeezed = (text) => text.replace(/\s+/g, " ").trim();
  expect(squeezed(await withInlineTests(file(2, ""), file(1, "assert!(a() > 1)")))).toBe(
    squeezed(file(2, "assert!(a() > 1)")),
  );
  expect(await withInlineTests(file(2, ""), file(1, ""))).toBe(file(2, ""));
});

test("a script leads to those that it runs, and to their hooks", () => {
  const scripts = {
    test: "npm run unit && run-s check:* && echo release",
    unit: "jest",
    "check:a": "a",
    release: "np",
  };
  const reached = [...reachableScripts(["test"], [{ scripts }], []).keys()];
  expect(reached).toEqual(expect.arrayContaining(["test", "pretest", "unit", "postunit", "check:a"]));
  expect(reached).not.toContain("release");
});
