import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSuite } from "./suite.js";

const SUITE = `name: shop
tasks:
  history: 5
worker:
  agent: codex
  model: m
evaluator:
  test: [node, --test]
`;

test("a small suite gets two arms and three repeats", () => {
  expect(parseSuite(SUITE, "s.yaml")).toMatchObject({
    repeats: 3,
    arms: [
      { name: "bare", with: [] },
      { name: "surefoot", with: ["brief", "guard", "foreman", "proof"] },
    ],
  });
});

test("a suite as people save it is the same suite", () => {
  const saved = `\ufeff\n${SUITE.replace("tasks", "Tasks").replace("shop", "Shop").replace("codex", "Codex").replace("5", '"5"')}\n\n`;
  expect(parseSuite(saved.replaceAll("\n", "\r\n"), "s.yaml")).toEqual(parseSuite(SUITE, "s.yaml"));
  expect(parseSuite(SUITE.replace("shop", "cafe\u0301"), "s.yaml").name).toBe("caf\u00e9");
});

test.each([
  [`${SUITE}repeat: 2`, 'line 9: unknown key "repeat"'],
  [`${SUITE}repeats: 0`, "line 9: repeats must be a whole number from 1 to 100"],
  [`${SUITE}arms: [{name: a}, {name: A}]`, "two arms are named a"],
  [`${SUITE}arms: [{name: a}, {name: b, with: [magic]}]`, "must be one of brief"],
  [SUITE.replace("  model: m\n", ""), "worker needs a model"],
  [SUITE.replace("history: 5", "history: 5\n  file: t"), "one of file and history"],
  [SUITE.replace("[node, --test]", "node --test"), "evaluator.test must be a list"],
  [SUITE.replace("shop", "../shop"), "name must be up to 60"],
])("a malformed suite is refused: %#", (text, message) => {
  expect(() => parseSuite(text, "s.yaml")).toThrow(message);
});

test("no damage to a suite gives anything but a suite or a clear error", () => {
  fc.assert(
    fc.property(fc.nat(SUITE.length), fc.nat(12), fc.string(), (at, length, text) => {
      try {
        expect(parseSuite(SUITE.slice(0, at) + text + SUITE.slice(at + length), "s.yaml").arms).toHaveLength(2);
      } catch (error) {
        expect(error.code).toBe("BAD_SUITE");
      }
    }),
  );
});
