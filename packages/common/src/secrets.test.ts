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

test.each([
  ["a.yml", "POSTGRES_PASSWORD: leaked"],
  ["a.yml", "  password: >-\n    leaked\n    leaked\n  user: app"],
  ["a.yml", "- name: DB_PASSWORD\n  value: leaked"],
  ["a.yml", "X: ${X_PASSWORD:-leaked}"],
  ["a.yml", "tls.key: LS0tLS1CRUdJTileakedleakedleakedleaked"],
  ["a.properties", "db.password = a&leaked(x)"],
  ["Dockerfile", "ENV DB_PASSWORD leaked"],
  ["web.config", '<add key="ApiKey" value="leaked" />'],
  ["a.js", 'const password = process.env.DB_PASSWORD || "leaked";'],
  ["a.py", 'ADMIN_PASSWORD = "leakedPassword!"'],
  ["a.py", 'PASSWORD2 = "$leaked08Dollar"'],
  ["a.py", 'connect(password="""leaked""")'],
  ["a.py", 'STRIPE_KEY = "leaked02a8f7d6s5a4f3d2s1"'],
  ["a.go", '"root:leaked@tcp(db:3306)/shop"'],
  ["a.sh", "mysql -uroot -pleaked shop"],
  ["a.sh", "psql postgres://app:leaked/leaked@db/shop; curl -s -u admin:leaked localhost"],
])("in %s, hides the credential in %j", (path, text) => {
  expect(redactSecrets(text, path)).not.toContain("leaked");
  expect(redactSecrets(text, path).split("\n")).toHaveLength(text.split("\n").length);
});

test.each([
  ["a.yml", "token: ${{ secrets.TOKEN }}\nid-token: write\npassword:\n  minimum: 8"],
  ["a.py", "password: str"],
  ["a.js", 'if (secret === "undefined") pwd = "/home/app"; get("http://localhost:80/@scope")'],
])("in %s, leaves %j alone", (path, text) => expect(redactSecrets(text, path)).toBe(text));
