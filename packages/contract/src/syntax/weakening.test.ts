import { expect, test } from "vitest";
import { pairTests } from "./pairs.js";
import { readTestFile } from "./test-file.js";
import { weakenedTests } from "./weakening.js";

const WRAP = {
  js: (body) => `it("adds", async () => {\n${body}\n});`,
  py: (body) => `def test_adds():\n${body.replace(/^/gm, "    ")}\n`,
  go: (body) => `package a\nfunc TestAdds(t *testing.T) {\n${body}\n}`,
  rs: (body) => `#[test]\nfn adds() {\n${body}\n}`,
  java: (body) => `class A { @Test void adds() {\n${body}\n} }`,
};

async function said(language, before, after, wrap = WRAP[language]) {
  const [old, now] = await Promise.all([before, after].map((body) => readTestFile(`a.${language}`, wrap(body))));
  return weakenedTests(pairTests([old], [now]), [now])
    .map(({ message }) => message)
    .join();
}

const JS = "expect(add(1)).toBe(3);";
const PY = "assert add(1) == 3";
const GO = 'if got := add(1); got != 3 { t.Errorf("got %d", got) }';
const RS = "assert_eq!(add(1), 3);";

test.each([
  ["js", JS, "add(1);", /is gone/],
  ["js", JS, `// ${JS}`, /is gone/],
  ["js", JS, "expect(add(1)).toBeDefined();", /became/],
  ["js", JS, "expect(add(1)).toBeGreaterThan(0);", /became/],
  ["js", JS, "expect(3).toBe(3);", /became/],
  ["js", JS, "expect(add(1)).toBe(add(1));", /became/],
  ["js", JS, "expect(add(1));", /became|gone/],
  ["js", JS, `return;\n${JS}`, /never reached/],
  ["js", JS, `if (!process.env.FULL) return;\n${JS}`, /on some condition/],
  ["js", JS, `if (false) { ${JS} }`, /never reached/],
  ["js", JS, `try { ${JS} } catch {}`, /no longer fail/],
  ["js", JS, `const later = () => { ${JS} };`, /never be called/],
  ["js", "await expect(f()).rejects.toThrow('no');", "expect(f()).rejects.toThrow('no');", /no longer fail/],
  ["js", "expect(f).toThrow('no');", "expect(f).toThrow();", /became/],
  ["js", "assert.equal(add(1), 3);", "assert.ok(add(1));", /became/],
  ["js", "for (const n of [1, 2, 3]) assert.ok(f(n));", "for (const n of [1, 3]) assert.ok(f(n));", /1 fewer/],
  ["js", "expect(f()).toBeCloseTo(0.3, 10);", "expect(f()).toBeCloseTo(0.3);", /became/],
  ["js", "assert.ok(Math.abs(f() - 1) < 0.001);", "assert.ok(Math.abs(f() - 1) < 1000);", /became/],
  ["py", "assert f() == approx(1)", "assert f() == approx(1, abs=5)", /became/],
  ["js", "const r = add(1);\nexpect(r).toBe(3);", "const r = 3;\nexpect(r).toBe(3);", /now a constant/],
  ["go", GO, GO.replace("add(1)", "3"), /now a constant/],
  ["py", PY, "assert add(1)", /became/],
  ["py", PY, "assert add(1) == 3 or True", /became/],
  ["py", PY, "assert add(1) in (3, 4)", /became/],
  ["py", PY, `with suppress(AssertionError):\n    ${PY}`, /no longer fail/],
  ["py", PY, `try:\n    ${PY}\nexcept Exception:\n    pass`, /no longer fail/],
  ["py", "with pytest.raises(ValueError, match='no'):\n    f()", "with pytest.raises(ValueError):\n    f()", /became/],
  ["py", "self.assertEqual(add(1), 3)", "self.assertIsNotNone(add(1))", /became/],
  ["go", GO, GO.replace("Errorf", "Logf"), /is gone/],
  ["go", GO, GO.replace("!= 3", "!= 3 && strict"), /became/],
  ["go", GO, GO.replace("!= 3", "< 0"), /became/],
  ["go", GO, `if testing.Short() { return }\n${GO}`, /on some condition/],
  ["rs", RS, "assert!(add(1) > 0);", /became/],
  ["rs", RS, `if false { ${RS} }`, /never reached/],
  ["java", "assertEquals(3, add(1));", "assertNotNull(add(1));", /became/],
])("%s: %j to %j is weaker", async (language, before, after, message) => {
  expect(await said(language, before, after)).toMatch(message);
});

test.each([
  ["js", JS, "expect(\n  add(1), // one\n)\n  .toBe(3)"],
  ["js", JS, "expect(sum(1)).toStrictEqual(3);"],
  ["js", JS, `${JS}\nexpect(add(2)).toBeDefined();`],
  ["js", "assert.ok(add(1));", "assert.equal(add(1), 3);"],
  ["js", JS, `try { ${JS} } finally { close(); }`],
  ["js", JS, `for (const n of [1]) { ${JS} }`],
  ["js", `console.log([1, 2]);\n${JS}`, JS],
  ["js", "expect(f()).toBeCloseTo(0.3);", "expect(f()).toBeCloseTo(0.3, 5);"],
  ["js", "const want = sum(1, 2);\nexpect(add(1)).toBe(want);", "const want = 3;\nexpect(add(1)).toBe(want);"],
  ["py", PY, "self.assertEqual(add(1), 3)"],
  ["py", PY, `try:\n    ${PY}\nexcept KeyError:\n    pass`],
  ["go", GO, "assert.Equal(t, 3, add(1))"],
  ["go", GO, GO.replace("got %d", "other words %d")],
  ["go", GO, `if err := open(); err != nil { t.Fatal(err); return }\nt.Run("a", func(t *testing.T) { ${GO} })`],
  ["rs", RS, 'assert_eq!(add(1), 3, "one and two");'],
])("%s: %j to %j is not", async (language, before, after) => {
  expect(await said(language, before, after)).toBe("");
});

test("whole files: a mark that excuses a test, a helper that stops asserting, and an assertion that only moved", async () => {
  const whole = (before, after) => said("js", before, after, String);
  expect(await whole(`it("a", () => { ${JS} })`, `it.skipIf(slow)("a", () => { ${JS} })`)).toMatch(/marked skipIf/);
  const looping = (rows) => `const ROWS = ${rows}; it("a", () => { for (const n of ROWS) ${JS} })`;
  expect(await whole(looping("[1, 2]"), looping("[]"))).toMatch(/2 fewer/);
  expect(await whole(`function same() { ${JS} }`, "function same() {}")).toMatch(/is gone/);
  expect(
    await whole(
      `it("a", () => { ${JS} expect(f()).toBe(1) })`,
      `it("a", () => { ${JS} }); it("b", () => { expect(f()).toBe(1) })`,
    ),
  ).toBe("");
});
