import { resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { count, short } from "@surefoot/common/internal";
import { parsePublicKeys } from "@surefoot/evidence-chain";
import { type Attestation, type AttestOptions, attestBundle, attestLocal, exportEvidence } from "@surefoot/tasks";
import { readTerms, type TermFlags, usingBooks } from "../books.js";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { givenPath, readText } from "../input.js";
import { openRepository } from "../repository.js";
import { inline } from "../terminal.js";

interface Flags extends TermFlags {
  readonly pub?: string;
  readonly head?: string;
  readonly export?: string;
  readonly patch: boolean;
  readonly bundle?: string;
  readonly commit?: string;
  readonly allowUnconfined?: boolean;
  readonly trailer?: boolean;
}

const usage = (message: string, hint: string): SurefootError => new SurefootError("BAD_USAGE", message, { hint });

export const attest: Run<Flags> = async (context, _args, flags) => {
  const options = await optionsOf(context, flags);
  const { keys } = options;
  if (flags.bundle !== undefined) {
    if (flags.export !== undefined)
      throw usage(
        "Both --bundle and --export were given.",
        "Export where the evidence was made, and check the bundle elsewhere.",
      );
    if (!keys)
      throw usage(
        "--bundle needs --pub.",
        "Name the signer's public key, got by a way that you trust: the bundle's own copy proves nothing.",
      );
    return reply(await attestBundle(givenPath(context, flags.bundle), { ...options, keys }), flags, []);
  }
  return usingBooks(context, async (books) => {
    const result = await attestLocal(books, options);
    const folder = result.ok && flags.export !== undefined && resolve(context.folder, flags.export);
    return reply(result, flags, folder ? await exportEvidence(books, folder, flags) : []);
  });
};

async function optionsOf(context: Context, flags: Flags): Promise<AttestOptions> {
  const { pub, commit: revision, allowUnconfined } = flags;
  const head = flags.head?.trim();
  if (head !== undefined && !/^[\da-f]{64}$/i.test(head))
    throw usage(`--head cannot be "${head}".`, "Give all 64 hex digits of a record's hash.");
  const terms = await readTerms(context, flags);
  const stray = Object.entries(terms).find(([, value]) => value !== undefined)?.[0];
  if (revision === undefined && stray)
    throw usage(`--${stray} needs --commit.`, "Name the commit that the record must answer for, as in --commit HEAD.");
  return {
    head,
    keys: pub === undefined ? undefined : parsePublicKeys(await readText(context, pub, 2 ** 20)),
    commit:
      revision === undefined
        ? undefined
        : { ...terms, workspace: await openRepository(context), revision, allowUnconfined },
  };
}

function reply(result: Attestation, flags: Flags, exported: readonly string[]): Awaited<ReturnType<Run>> {
  const { ok, records, head, problem, accepted } = result;
  const json = { ...result, exported };
  if (!ok) return { json, text: `FAILED. ${inline(problem ?? "")}`, status: 1 };
  if (flags.trailer && !head)
    throw new SurefootError("NO_EVIDENCE", "There is no record to anchor.", { hint: "Run `surefoot verify` first." });
  if (flags.trailer) return { json, text: `Evidence-Head: ${head}` };
  const lines = [
    head
      ? `OK. ${count(records, "record")}, and every link and signature checks.\nHead: ${head}`
      : "There are no records yet.",
    accepted &&
      `${inline(flags.commit ?? "")} (tree ${short(accepted.tree)}) was accepted at level ${accepted.level}, in ${accepted.isolation}, against ${short(accepted.base.commit ?? accepted.base.tree)}: ${count(accepted.changed.length, "file")} changed, ${count(accepted.approved.length, "finding")} approved.`,
    accepted && flags.base === undefined && "The signer chose that base. To hold it to one, add --base <rev>.",
    exported.length > 0 && `Wrote ${exported.join(", ")} to ${inline(flags.export ?? "")}.`,
  ];
  return { json, text: lines.filter(Boolean).join("\n") };
}
