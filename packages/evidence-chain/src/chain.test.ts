import { generateKeyPairSync, sign } from "node:crypto";
import { statSync } from "node:fs";
import { tempFolder } from "@surefoot/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { preAuthEncoding } from "./envelope.js";
import { checkChain, localSigner, openRecord, parsePublicKeys, signRecord, splitBundle } from "./index.js";

const newSigner = () => localSigner(tempFolder().path("key.pem"));
const claim = (predicate) => ({
  subject: [{ name: "tree", digest: { gitTree: "ab" } }],
  predicateType: "urn:test",
  predicate,
});

async function chainOf(length, signer = newSigner(), word = "é") {
  const records = [];
  for (let at = 0; at < length; at++)
    records.push(await signRecord(claim({ said: word.repeat(at) }), records.at(-1) ?? null, signer));
  return {
    signer,
    keys: [signer.publicKey],
    head: records.at(-1).hash,
    lines: records.map(({ envelope }) => envelope),
  };
}

test("encodes the specification's example, counting bytes", () => {
  expect(`${preAuthEncoding("http://example.com/HelloWorld", Buffer.from("hello world"))}`).toBe(
    "DSSEv1 29 http://example.com/HelloWorld 11 hello world",
  );
  expect(`${preAuthEncoding("é", Buffer.from("é"))}`).toBe("DSSEv1 2 é 2 é");
});

test("a sound chain checks, also with CRLF and blank lines", async () => {
  const { lines, keys, head } = await chainOf(3);
  const checked = checkChain(splitBundle(`\r\n${lines.join("\r\n \r\n")}\r\n`), { keys, head: head.toUpperCase() });
  expect(checked).toMatchObject({
    ok: true,
    head,
    records: [{ sequence: 1, previous: null }, {}, { predicate: { said: "éé" } }],
  });
});

test("every flipped bit is detected", async () => {
  const { lines, keys } = await chainOf(2);
  const bytes = Buffer.from(`${lines.join("\n")}\n`);
  const unnoticed = [];
  for (let bit = 0; bit < bytes.length * 8; bit++) {
    const changed = Buffer.from(bytes);
    changed[bit >> 3] ^= 1 << (bit & 7);
    if (checkChain(splitBundle(`${changed}`), { keys }).ok) unnoticed.push(bit);
  }
  expect(unnoticed).toEqual([]);
});

test("given the head, only the whole chain in its order checks", async () => {
  const { lines, keys, head } = await chainOf(4);
  fc.assert(
    fc.property(
      fc.oneof(fc.shuffledSubarray(lines), fc.subarray(lines), fc.array(fc.constantFrom(...lines))),
      (given) => {
        expect(checkChain(given, { keys, head }).ok).toBe(given.join() === lines.join());
      },
    ),
    { numRuns: 300 },
  );
  expect(checkChain(lines.slice(0, 3), { keys }).ok).toBe(true);
  expect(checkChain(lines.slice(0, 3), { keys, head }).problem).toMatch(/cut off/);
});

test("a record of another chain by the same key does not fit, and another key is not trusted", async () => {
  const one = await chainOf(3);
  const two = await chainOf(3, one.signer, "ü");
  expect(checkChain([...one.lines.slice(0, 2), two.lines[2]], one).problem).toBe("Record 3 does not follow record 2.");
  expect(checkChain(one.lines, { keys: [newSigner().publicKey] }).problem).toBe(
    "Record 1 has no good signature by a trusted key.",
  );
});

test("an envelope may use URL-safe Base64 and have fields that we do not know", async () => {
  const { lines, keys, head } = await chainOf(1);
  const { payload, payloadType, signatures } = JSON.parse(lines[0]);
  const safe = (text) => Buffer.from(text, "base64").toString("base64url");
  const other = {
    payloadType,
    payload: safe(payload),
    signatures: [{ keyid: "x", sig: safe(signatures[0].sig) }],
    more: 1,
  };
  expect(openRecord(JSON.stringify(other), keys).hash).toBe(head);
});

test("half of a character is mended before it is signed", async () => {
  expect((await signRecord(claim({ cut: "😀".slice(0, 1) }), null, newSigner())).predicate).toEqual({ cut: "\ufffd" });
});

describe("keys", () => {
  test("one is made on first use, for its owner alone, and then kept", () => {
    const path = tempFolder().path("key.pem");
    expect(localSigner(path).publicKey).toBe(localSigner(path).publicKey);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test("a damaged one is reported, not replaced", () => {
    const path = tempFolder({ "key.pem": "" }).path("key.pem");
    expect(() => localSigner(path)).toThrow(expect.objectContaining({ code: "BAD_KEY" }));
  });

  test("any signer can be plugged in, unless its signatures are not its key's", async () => {
    const pair = generateKeyPairSync("ed25519");
    const signer = {
      publicKey: pair.publicKey.export({ type: "spki", format: "pem" }),
      sign: async (bytes) => sign(null, bytes, pair.privateKey),
    };
    const { lines, keys } = await chainOf(2, signer);
    expect(checkChain(lines, { keys }).ok).toBe(true);
    await expect(chainOf(1, { ...signer, sign: newSigner().sign })).rejects.toMatchObject({ code: "CHAIN_BROKEN" });
  });

  test("a PEM text gives its Ed25519 public keys, however it was saved, and nothing else", () => {
    const keys = [newSigner().publicKey, newSigner().publicKey];
    expect(parsePublicKeys(`\ufeff${keys.join("\n").replaceAll("\n", " \r\n")}`)).toEqual(keys);
    const other = generateKeyPairSync("ec", { namedCurve: "P-256" });
    for (const pem of [
      "",
      other.publicKey.export({ type: "spki", format: "pem" }),
      other.privateKey.export({ type: "pkcs8", format: "pem" }),
    ])
      expect(() => parsePublicKeys(pem)).toThrow(expect.objectContaining({ code: "BAD_KEY" }));
  });
});
