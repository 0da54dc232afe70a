import { expect, test } from "vitest";
import { isTaskShaped } from "./shape.js";

test.each([
  ["Dates in strict mode fail to parse", true, true],
  ["fix parseDate", true, true],
  ["Where is the retry delay worked out?", true, true],
  ["优惠券在最后一天不能使用,请修复这个问题", true, true],
  ["Expired coupons still reduce the cart total", true, false],
  ["no discount is applied when the cart is empty", true, false],
  ["/src/a.ts throws on an empty list", true, true],
  ["Now fix that too", true, false],
  ["hello, how are you?", false, false],
  ["thanks!", false, false],
  ["yes, go ahead", false, false],
  ["/review src/a.ts", false, false],
  ["<task-notification>The build in src/a.ts failed</task-notification>", false, false],
])("%s", (prompt, asFirst, asLater) => {
  expect([isTaskShaped(prompt, true), isTaskShaped(prompt, false)]).toEqual([asFirst, asLater]);
});
