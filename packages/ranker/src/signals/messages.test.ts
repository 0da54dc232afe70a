import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

test("messages: the literal that a report quotes, with its placeholders filled in", async () => {
  const files = {
    "raises.py": def("one", "Cannot settle the order %s before its payment clears"),
    "comment.py": `# Cannot settle the order before its payment clears\n${def("two")}`,
    "jumbled.py": def("six", "payment order clears, settle cannot before"),
  };
  const { order } = await measure(
    "messages",
    files,
    "ValueError: cannot settle the order 17 before its payment clears",
  );
  expect(order).toEqual(["raises.py"]);
});
