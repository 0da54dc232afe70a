import { createHash } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { FORMAT } from "../store/database.js";
import { extractBatch } from "./extract.js";

const SOURCE = "# Totals.\nclass Ledger:\n    def addEntries(self, crème):\n        return self.total + 404\n";

async function fingerprint(bytes) {
  const { blobs, segment } = await extractBatch([{ id: 1, bytes, language: "python", wanted: false }]);
  const hash = createHash("sha256").update(inflateRawSync(blobs[0].outline));
  for (const { data } of segment.pages) hash.update(data);
  return hash.digest("hex").slice(0, 16);
}

// If this fails, indexes that users already have hold other facts than new ones will. Raise FORMAT, and update both.
test("the facts of a blob change only with the format", async () => {
  expect([FORMAT, await fingerprint(Buffer.from(SOURCE))]).toMatchInlineSnapshot(`
    [
      2,
      "0a2937a6e3481e67",
    ]
  `);
});

test("CRLF, a byte order mark and UTF-16 give the same facts", async () => {
  const saved = `\ufeff${SOURCE.replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"]) {
    expect(await fingerprint(Buffer.from(saved, encoding))).toBe(await fingerprint(Buffer.from(SOURCE)));
  }
});
