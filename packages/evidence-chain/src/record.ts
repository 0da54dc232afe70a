import { createHash } from "node:crypto";
import * as z from "zod/mini";
import { parseJson, seal, unseal } from "./envelope.js";
import { keyIdOf, type Signer } from "./signer.js";

const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";

/** What a statement is about. Subjects match by digest alone, such as `{ gitTree }` or `{ sha256 }`. */
export interface Subject {
  readonly name: string;
  readonly digest: Readonly<Record<string, string>>;
}

/** An in-toto statement, less its place in the chain. */
export interface Claim {
  readonly subject: readonly Subject[];
  /** A URI. */
  readonly predicateType: string;
  /** Its key `chain` is taken: the sequence number, the previous record's hash and the key's id go there. */
  readonly predicate: object;
}

/** Where a chain ends. */
export interface Link {
  /** From 1. */
  readonly sequence: number;
  /** The SHA-256 of the signed payload. */
  readonly hash: string;
}

export interface SignedRecord extends Claim, Link {
  readonly previous: string | null;
  /** The DSSE envelope, as one line of JSON. */
  readonly envelope: string;
}

const statement = z.object({
  _type: z.literal(STATEMENT_TYPE),
  subject: z.array(z.object({ name: z._default(z.string(), ""), digest: z.record(z.string(), z.string()) })),
  predicateType: z.string(),
  predicate: z.looseObject({ chain: z.object({ sequence: z.int(), previous: z.nullable(z.string()) }) }),
});

/** Signs a claim as the record that follows `last`. The caller sees to it that only one record does. */
export async function signRecord(claim: Claim, last: Link | null, signer: Signer): Promise<SignedRecord> {
  const chain = { sequence: (last?.sequence ?? 0) + 1, previous: last?.hash ?? null, keyId: keyIdOf(signer.publicKey) };
  const { subject, predicateType, predicate } = claim;
  const whole = { _type: STATEMENT_TYPE, subject, predicateType, predicate: { ...predicate, chain } };
  // Text cut between the halves of a character would give JSON that stricter parsers refuse.
  const payload = JSON.stringify(whole, (_, value) =>
    typeof value === "string" ? Buffer.from(value).toString() : value,
  );
  // Opening it again catches a signer whose signatures do not match its key, before anything is built on them.
  return openRecord(await seal(Buffer.from(payload), signer), [signer.publicKey]);
}

/** Checks one envelope against trusted public keys, and reads it. Throws `CHAIN_BROKEN`. */
export function openRecord(envelope: string, keys: readonly string[]): SignedRecord {
  const payload = unseal(envelope, keys);
  const {
    subject,
    predicateType,
    predicate: all,
  } = parseJson(statement, payload.toString(), "a chained in-toto statement");
  const { chain, ...predicate } = all;
  const hash = createHash("sha256").update(payload).digest("hex");
  return { subject, predicateType, predicate, ...chain, hash, envelope };
}
