import { expect, test } from "vitest";
import { decodeText, printable } from "./text.js";

test("decodes UTF-8, and UTF-16 by its byte order mark", () => {
  const little = Buffer.from("\ufeffcafé", "utf16le");
  for (const bytes of [Buffer.from("café"), Buffer.from("\ufeffcafé"), little, Buffer.from(little).swap16()]) {
    expect(decodeText(bytes)).toBe("café");
  }
});

test("spells out what would steer a terminal, and keeps the rest", () => {
  expect(printable("a\x1b[2Jb\u202ec\td\n中")).toBe("a\\u001b[2Jb\\u202ec\td\n中");
  expect(printable("a\nb", { oneLine: true })).toBe("a\\nb");
});
