import { crc32 } from "node:zlib";

/** The index cannot be trusted, and has to be built again. */
export class DamagedIndex extends Error {}

/** Appends a checksum. SQLite notices damage to its own structure, but not to the values that it holds. */
export function seal(content: Uint8Array | string): Buffer {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  const sealed = Buffer.allocUnsafe(bytes.length + 4);
  sealed.set(bytes);
  sealed.writeUInt32LE(checksum(bytes), bytes.length);
  return sealed;
}

export function unseal(sealed: Buffer | undefined): Buffer {
  if (!Buffer.isBuffer(sealed) || sealed.length < 4) throw new DamagedIndex("a stored value is missing");
  const content = sealed.subarray(0, -4);
  if (checksum(content) !== sealed.readUInt32LE(content.length)) throw new DamagedIndex("a stored value has changed");
  return content;
}

/** Started from a value other than zero, so that a run of zeros does not pass as empty content. */
const checksum = (bytes: Uint8Array): number => crc32(bytes, 0x5f00);
