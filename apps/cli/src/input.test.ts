import { COUPON_ISSUE, SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../test/helpers.js";

const crlf = (text) => text.replaceAll("\n", "\r\n");
const SAVED = {
  CRLF: crlf,
  "a byte order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le"),
  "blank lines": (text) => `\n\n${text.replaceAll("\n", " \n\n")}`,
  "no last line end": (text) => text.trimEnd(),
};
const CONFIG = "brief:\n  top: 2\nindex:\n  exclude:\n    - tests/\n";

test.each(Object.entries(SAVED))("an issue file and a config with %s give the same brief", async (_, save) => {
  const briefWith = (saved) => {
    const repo = tempRepo({ ...SHOP, ".gitignore": ".surefoot\n", ".surefoot/config.yaml": saved(CONFIG) });
    return cliIn(repo).json(
      "brief",
      "--file",
      tempFolder({ "Problème 1.MD": saved(COUPON_ISSUE) }).path("Problème 1.MD"),
    );
  };
  const [clean, varied] = await Promise.all([briefWith((text) => text), briefWith(save)]);
  expect(clean.files).toHaveLength(2);
  expect(varied).toEqual(clean);
});
