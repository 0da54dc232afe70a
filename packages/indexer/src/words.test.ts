import { expect, test } from "vitest";
import { words } from "./words.js";

test("an identifier gives its parts and itself, however it is spelled", () => {
  expect(words("parseHTTPDates")).toEqual(["pars", "http", "date", "parsehttpd"]);
  expect(words("parse_http_date")).toEqual(words("parseHTTPDates"));
});

test("case, accents and their encoding make no difference", () => {
  expect(words("Crème BRÛLÉE".normalize("NFD"))).toEqual(words("creme brulee"));
});

test("scripts without spaces give pairs of characters", () => {
  expect(words("解析日期")).toEqual(["解析", "析日", "日期"]);
});

test("keeps numbers the size of a status code, and drops single letters", () => {
  expect(words("x = 404 + 7 + 123456789")).toEqual(["404"]);
});
