import fc from "fast-check";
import { expect, test } from "vitest";
import { task } from "../../test/helpers.js";
import { parseTasks } from "./task-file.js";

test("reads back any tasks, whatever the line ends and blank lines", () => {
  const statement = fc.string({ unit: "binary" }).map((text) => `a${text}z`);
  fc.assert(
    fc.property(fc.array(statement, { minLength: 1 }), fc.constantFrom("\n", "\r\n", " \n\n"), (statements, end) => {
      const tasks = statements.map((text, at) => task(`t${at}`, "HEAD", text, "a b/é.py"));
      expect(parseTasks(tasks.map((one) => JSON.stringify(one) + end).join(""))).toEqual(tasks);
    }),
  );
});

test.each([
  ["\n", "The task file holds no task."],
  ["\n{oops", "Line 2 of the task file is not JSON."],
  [
    JSON.stringify({ ...task("a", "HEAD", "text", "a.py"), gold: [] }),
    "Line 1 of the task file has a missing or wrong gold.",
  ],
])("names the fault in %j", (text, message) => {
  expect(() => parseTasks(text)).toThrow(expect.objectContaining({ code: "BAD_TASKS", message }));
});
