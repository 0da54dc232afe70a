// DSSE 1.0.2.
import { verify } from "node:crypto";
import { SurefootError } from "@surefoot/common";
import * as z from "zod/mini";
import type { Signer } from "./signer.js";

const PAYLOAD_TYPE = "application/vnd.in-toto+json";

const envelope = z.object({
  payloadType: z.string(),
  payload: z.string(),
  signatures: z.array(z.object({ sig: z.string() })),
});

/** The bytes that are signed. */
export function preAuthEncoding(type: string, body: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${Buffer.byteLength(type)} ${type} ${body.length} `), body]);
}

/** It has no `keyid`: that field is unsigned, and so could be changed without notice. */
export async function seal(payload: Buffer, signer: Signer): Promise<string> {
  const sig = Buffer.from(await signer.sign(preAuthEncoding(PAYLOAD_TYPE, payload))).toString("base64");
  return JSON.stringify({ payloadType: PAYLOAD_TYPE, payload: payload.toString("base64"), signatures: [{ sig }] });
}

/** The payload of an envelope that one of the keys signed. */
export function unseal(text: string, keys: readonly string[]): Buffer {
  const { payloadType, payload, signatures } = parseJson(envelope, text, "a DSSE envelope");
  const body = decodeBase64(payload);
  const message = preAuthEncoding(payloadType, body);
  if (!signatures.some(({ sig }) => keys.some((key) => verify(null, message, key, decodeBase64(sig)))))
    throw broken("has no good signature by a trusted key");
  if (payloadType !== PAYLOAD_TYPE) throw broken("does not hold an in-toto statement");
  return body;
}

/** Node's decoder skips what it cannot read, so only text that it would also write is accepted. */
function decodeBase64(text: string): Buffer {
  const bytes = Buffer.from(text, "base64");
  const standard = bytes.toString("base64");
  const urlSafe = bytes.toString("base64url");
  const spellings = [standard, standard.slice(0, urlSafe.length), urlSafe, urlSafe.padEnd(standard.length, "=")];
  if (spellings.includes(text)) return bytes;
  throw broken("has a field that is not Base64");
}

export function parseJson<T>(schema: z.ZodMiniType<T>, text: string, what: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw broken(`is not ${what}`);
  }
}

export function broken(fault: string): SurefootError {
  return new SurefootError("CHAIN_BROKEN", `The record ${fault}.`, {
    hint: "Check that the key is the signer's, and get the evidence again from its source or from a backup.",
  });
}
