import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isSecretPath, redactSecrets, SurefootError } from "@surefoot/common";
import { checkChain } from "@surefoot/evidence-chain";
import { BUNDLE, PATCH } from "./attest.js";
import type { Books } from "./books.js";
import { envelopesOf, verdictsAmong } from "./evidence.js";

/** Writes what a stranger needs to check the chain, and returns the files' names. Throws `NO_EVIDENCE` or `SECRET_IN_PATCH`. */
export async function exportEvidence(
  books: Books,
  folder: string,
  { patch: withPatch = true } = {},
): Promise<string[]> {
  const { journal } = books;
  const { records, problem } = checkChain(await envelopesOf(journal), { keys: books.trustedKeys() });
  const newest = records.at(-1);
  if (problem)
    throw new SurefootError("CHAIN_BROKEN", problem, { hint: "Put back a backup with `surefoot restore <file>`." });
  if (!newest)
    throw new SurefootError("NO_EVIDENCE", "There is no record to export.", { hint: "Run `surefoot verify` first." });
  const hash = newest.subject.find(({ name }) => name === PATCH)?.digest.sha256 ?? "";
  const patch = withPatch ? await journal.attachment(hash) : undefined;
  if (patch)
    refuseSecrets(patch, verdictsAmong(records).findLast(({ claim }) => claim.patch === hash)?.claim.changed ?? []);
  // The newest first, since other tools read only one.
  const keys = (await journal.entries<string>({ kind: "key" })).map(({ data }) => data).reverse();
  const files = {
    [BUNDLE]: records.map(({ envelope }) => `${envelope}\n`).join(""),
    "verifier.pub.pem": [...new Set(keys)].join(""),
    ...(patch && { [PATCH]: patch }),
  };
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(join(folder, PATCH), { force: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  } catch (cause) {
    throw new SurefootError(
      "UNWRITABLE_FILE",
      `Cannot write to ${folder} (${(cause as NodeJS.ErrnoException).code}).`,
      { hint: "Name a folder that you can write to.", cause },
    );
  }
  return Object.keys(files);
}

/** Redacting it would break its hash, so the patch goes whole or not at all. */
function refuseSecrets(patch: Uint8Array, changed: readonly string[]): void {
  const sections = Buffer.from(patch)
    .toString()
    .split(/^(?=diff --git )/m);
  const leaking = sections.find((section) => redactSecrets(section) !== section);
  const path =
    changed.find(isSecretPath) ?? (leaking && (/^diff --git "?a\/(.*?)"? "?b\//.exec(leaking)?.[1] ?? "a file"));
  if (!path) return;
  throw new SurefootError("SECRET_IN_PATCH", `The patch holds what looks like a secret, in ${path}.`, {
    hint: "Take it out of the change and verify again, or export with --no-patch.",
  });
}
