import fc from "fast-check";
import { expect, test } from "vitest";
import { redactSecrets } from "./secrets.js";

// Built from parts, so that no scanner takes this file for a leak.
const tail = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8";
const keyBody = `${"MIIEvQIBADANBgkqhkiG9w0BAQEFAASC".repeat(2)}\n${"BKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj".repeat(2)}`;

test.each([
  [`key = AKIA${"IOSFODNN7EXAMPLE"}`, "IOSFODNN7"],
  [`curl -H "Authorization: Bearer ${tail}"`, tail],
  [`ghp_${tail}`, tail],
  [`client = Client("sk-${tail}")`, tail],
  [`postgres://app:hunter2x@db.internal/app`, "hunter2x"],
  [`const password = "correct horse 9";`, "horse"],
  [`"api_key": "${tail}"`, tail],
  [`export DB_PASSWORD=swordfish`, "swordfish"],
  [`secret_key:\n  "${tail}"`, tail],
  [`<password>tr0ub4dor</password>`, "tr0ub4dor"],
  [`-----BEGIN RSA PRIVATE ${"KEY"}-----\n${keyBody}\n-----END RSA PRIVATE KEY-----`, "MIIEvQ"],
  [`-----BEGIN PRIVATE ${"KEY"}-----\n${keyBody}`, "BKcwgg"],
])("hides the credential in %j", (text, secret) => {
  const redacted = redactSecrets(text);
  expect(redacted).not.toContain(secret);
  expect(redacted).toContain("[redacted]");
  expect(redacted.split("\n")).toHaveLength(text.split("\n").length);
});

test.each([
  'token = "identifier"',
  "password = request.form.password",
  'password: "${DB_PASSWORD}"',
  "postgres://app:$PASSWORD@db/app",
  "const token = tokens[index + 1];",
  'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return parse(pem);',
  "sk-learn is a task-runner-with-a-long-name",
])("leaves ordinary code alone: %j", (text) => {
  expect(redactSecrets(text)).toBe(text);
});

test("keeps every line in its place, whatever the text", () => {
  const piece = fc.constantFrom(
    "password",
    " = ",
    '"',
    "\n",
    tail,
    "://a:",
    "@",
    `-----BEGIN PRIVATE ${"KEY"}-----`,
    keyBody,
    "\\",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join("");
      expect(redactSecrets(text).split("\n")).toHaveLength(text.split("\n").length);
    }),
    { numRuns: 500 },
  );
});
