import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { keyIdOf, localSigner, parsePublicKeys, type Signer } from "@surefoot/evidence-chain";
import { type Journal, openJournal } from "@surefoot/journal";
import { ensureDataFolder, git, type Workspace } from "@surefoot/workspace";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";

/** A repository's journal and keys, as one of its worktrees sees them. */
export interface Books {
  readonly workspace: Workspace;
  readonly journal: Journal;
  /** Git's name for this worktree, which stays the same when its folder moves. */
  readonly worktree: string;
  /** Makes the key on first use. */
  signer(): Signer;
  /** The public half of each key that has signed here. */
  trustedKeys(): string[];
}

export function journalPath(workspace: Workspace): string {
  return join(ensureDataFolder(workspace, "journal"), "journal.db");
}

export async function withBooks<T>(workspace: Workspace, use: (books: Books) => Promise<T>): Promise<T> {
  const books = await openBooks(workspace);
  try {
    return await use(books);
  } finally {
    await books.journal.close();
  }
}

/** The caller closes its journal. */
export async function openBooks(workspace: Workspace): Promise<Books> {
  const own = workspace.git ? (await git(workspace.root, ["rev-parse", "--absolute-git-dir"])).toString().trim() : "";
  const keys = ensureDataFolder(workspace, "keys");
  return {
    workspace,
    journal: await openJournal(journalPath(workspace)),
    worktree: existsSync(join(own, "commondir")) ? basename(own) : ".",
    signer() {
      const signer = localSigner(join(keys, "signing.key.pem"));
      trust(workspace, signer.publicKey);
      return signer;
    },
    trustedKeys: () =>
      readdirSync(keys).flatMap((name) =>
        name.endsWith(".pub.pem") ? parsePublicKeys(readFileSync(join(keys, name), "utf8")) : [],
      ),
  };
}

export function trust(workspace: Workspace, publicKey: string): void {
  const path = join(ensureDataFolder(workspace, "keys"), `${keyIdOf(publicKey).slice(0, 16)}.pub.pem`);
  if (existsSync(path)) return;
  writeWhole(path, publicKey, { flush: true });
}
