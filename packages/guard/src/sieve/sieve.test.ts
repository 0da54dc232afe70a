import fc from "fast-check";
import { expect, test } from "vitest";
import { sieve } from "./sieve.js";

const routine = (count, word = "step") => Array.from({ length: count }, (_, at) => `${word} ${at} of the build`);
const cut = (lines, options = {}) => sieve(lines.join("\n"), { save: () => "See the file", ...options });

test("short output loses only its escape codes and what was written over", () => {
  expect(cut(["\x1b[31mred\x1b[0m\r", "10%\r50%\rdone", "same", "same"])).toBe("red\ndone\nsame\nsame");
});

test("a long log keeps its ends, its errors with their messages, its summary and its exit status", () => {
  const kept = [
    "sh: 1: tsc: not found",
    "SyntaxError: Unexpected token",
    "  Expected: 2",
    "Tests: 1 failed, 9 passed",
    "Exit code 127",
  ];
  const short = cut([
    ...routine(500),
    kept[0],
    ...routine(500),
    kept[1],
    kept[2],
    ...routine(500),
    kept[3],
    kept[4],
    ...routine(99),
  ]);
  expect(short.split("\n").filter((line) => kept.includes(line))).toEqual(kept);
  expect(short).toMatch(/^step 0 .*step 98 of the build$/s);
  expect(short.length).toBeLessThan(1500);
});

test("repeats are folded, and a passing test's name is no error", () => {
  const short = cut([...Array(900).fill("Error: retrying"), ...routine(900, "✓ throws an error")]);
  expect(short.match(/Error: retrying/g)).toHaveLength(1);
  expect(short).not.toContain("error 400");
});

test("a long message stays whole, whatever words it has", () => {
  const message = [
    "    a_test.go:9: (-want +got):",
    ...routine(40, "        Field"),
    "        - Total: 10",
    "E   AssertionError: it should be PASSED by now",
  ];
  expect(cut([...routine(500), ...message, ...routine(500)])).toContain(message.join("\n"));
});

test("a patch is left as it is", () => {
  const patch = ["diff a.go.orig a.go", "@@ -1 +1 @@", ...routine(900, "+\x1b[32m")];
  expect(cut(patch)).toBe(patch.join("\n"));
});

test("a listing keeps only its start", () => {
  expect(cut(routine(2000, "a.ts:1: error"), { listing: true })).toMatch(
    /^a.ts:1: error 0 .*\n\[surefoot: 18\d\d of 2000 lines left out\. Narrow.*\]$/s,
  );
});

test("whatever the log, lines keep their order, no error goes, and one marker tells of the rest", () => {
  const line = fc.oneof(
    { weight: 30, arbitrary: fc.lorem({ maxCount: 8 }) },
    fc.constant(""),
    fc.nat().map((n) => `error: case ${n}`),
  );
  fc.assert(
    fc.property(fc.array(line, { minLength: 100, maxLength: 900, size: "max" }), (lines) => {
      const saved = [];
      const short = cut(lines, { save: (whole) => `${saved.push(whole)}` }).split("\n");
      const own = short.filter((one) => !one.startsWith("[surefoot: "));
      expect(saved).toEqual(own.length < lines.length ? [lines.join("\n")] : []);
      expect(short.length - own.length).toBe(saved.length);
      expect(own.reduce((at, one) => (at < 0 ? at : lines.indexOf(one, at) + 1 || -1), 0)).toBeGreaterThan(0);
      for (const one of lines.filter((text) => text.startsWith("error: "))) expect(own).toContain(one);
    }),
  );
});
