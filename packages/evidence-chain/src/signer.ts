import {
  createHash,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  randomUUID,
  sign,
} from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { SurefootError } from "@surefoot/common";

/** Whatever can make Ed25519 signatures: a file, an agent, a key service. */
export interface Signer {
  /** As SPKI PEM. */
  readonly publicKey: string;
  sign(message: Uint8Array): Promise<Uint8Array>;
}

/** Signs with the private key in a PEM file, which is made on first use for its owner alone. Throws `BAD_KEY`. */
export function localSigner(path: string): Signer {
  try {
    if (!existsSync(path)) createKey(path);
    const key = ed25519(createPrivateKey(readFileSync(path)));
    return { publicKey: toPem(createPublicKey(key)), sign: async (message) => sign(null, message, key) };
  } catch (cause) {
    throw new SurefootError("BAD_KEY", `Cannot use the signing key ${path}: ${(cause as Error).message}.`, {
      hint: "Put back a copy of it, or move it away to have a new one made. Old records still check against the old public key.",
      cause,
    });
  }
}

function createKey(path: string): void {
  const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, pem, { mode: 0o600, flush: true });
    // A link appears whole and replaces nothing, so processes that race here all use the winner's key.
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Each public key in a PEM text, in the form that a `Signer` gives. Throws `BAD_KEY` unless all are Ed25519. */
export function parsePublicKeys(pem: string): string[] {
  const blocks = pem.match(/(?<=-----BEGIN PUBLIC KEY-----)[^-]*(?=-----END PUBLIC KEY-----)/g) ?? [];
  try {
    if (blocks.length === 0) throw new Error("it has no PUBLIC KEY block");
    return blocks.map((body) =>
      toPem(ed25519(createPublicKey({ key: Buffer.from(body, "base64"), format: "der", type: "spki" }))),
    );
  } catch (cause) {
    throw new SurefootError("BAD_KEY", `That is not an Ed25519 public key: ${(cause as Error).message}.`, {
      hint: "Give the signer's verifier.pub.pem, got by a way that you trust.",
      cause,
    });
  }
}

/** The SHA-256 of the key's DER form. */
export function keyIdOf(publicKey: string): string {
  return createHash("sha256")
    .update(createPublicKey(publicKey).export({ type: "spki", format: "der" }))
    .digest("hex");
}

function ed25519(key: KeyObject): KeyObject {
  if (key.asymmetricKeyType === "ed25519") return key;
  throw new Error(`it is of type ${key.asymmetricKeyType}`);
}

function toPem(key: KeyObject): string {
  return key.export({ type: "spki", format: "pem" }).toString();
}
