import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ID = /^[0-9a-f]{32}$/;

/** The random id kept in git's common directory or, where there is none and none can be written, a hash of the path. */
export async function repositoryId(root: string, commonDir?: string): Promise<string> {
  if (commonDir) {
    const file = join(commonDir, "surefoot-id");
    if (!existsSync(file)) await createId(file);
    const id = readId(file);
    if (id) return id;
  }
  const { createHash } = await import("node:crypto");
  const hash = createHash("sha256").update(commonDir ?? root);
  return hash.digest("hex").slice(0, 32);
}

function readId(file: string): string | undefined {
  try {
    return ID.exec(readFileSync(file, "utf8").trim())?.[0];
  } catch {
    return undefined;
  }
}

async function createId(file: string): Promise<void> {
  const { randomBytes } = await import("node:crypto");
  const id = randomBytes(16).toString("hex");
  const draft = `${file}.${id}`;
  try {
    // A link appears whole or not at all, so processes that race here all read the winner's id.
    writeFileSync(draft, `${id}\n`);
    linkSync(draft, file);
  } catch {
    // Another process won, or the directory is read-only. The caller reads whatever is there.
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
