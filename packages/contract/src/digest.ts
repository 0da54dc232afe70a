import { createHash } from "node:crypto";

/** The SHA-256 of bytes, of a text, or of any other value's JSON. */
export function digest(value: unknown): string {
  const content = typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value ?? null);
  return createHash("sha256").update(content).digest("hex");
}
