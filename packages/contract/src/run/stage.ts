// Lays a tree out on disk, as a checkout of it would be.
import { cpSync, existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isSecretPath } from "@surefoot/common";
import { git, ObjectStore, openWorkspace, type Workspace } from "@surefoot/workspace";
import { foldersUp } from "../paths.js";

export interface Staging {
  readonly workspace: Workspace;
  readonly store: ObjectStore;
  readonly tree: string;
  /** Ignored paths to copy from the checkout. */
  readonly copied: readonly string[];
  /** Paths of the tree to leave out. */
  readonly omitted: readonly string[];
  readonly written: Readonly<Record<string, string>>;
}

export async function stage(
  { workspace, store, tree, copied, omitted, written }: Staging,
  folder: string,
): Promise<void> {
  mkdirSync(join(folder, ".git/objects/info"), { recursive: true });
  await store.checkout(tree, folder, join(folder, ".git/index"));
  if (existsSync(join(folder, ".gitmodules"))) await addSubmodules(workspace, store, tree, folder);
  for (const path of omitted) rmSync(join(folder, path), { force: true });
  for (const path of copied.filter((path) => !existsSync(join(folder, path)))) {
    const filter = (from: string): boolean => from === join(workspace.root, path) || !isSecretPath(from);
    cpSync(join(workspace.root, path), clearWay(folder, path), {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
      filter,
    });
  }
  for (const [path, text] of Object.entries(written)) writeFileSync(clearWay(folder, path), text, { mode: 0o755 });
  await addRepository(workspace, folder);
}

/** The tree may have a link where a folder is wanted, and writing through that would reach outside. */
function clearWay(folder: string, path: string): string {
  for (const above of foldersUp(dirname(path)).reverse()) {
    const full = join(folder, above);
    if (lstatSync(full, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(full, { force: true });
    mkdirSync(full);
  }
  rmSync(join(folder, path), { force: true, recursive: true });
  return join(folder, path);
}

export async function addSubmodules(
  workspace: Workspace,
  store: ObjectStore,
  tree: string,
  folder: string,
): Promise<void> {
  for (const [path, { mode, id }] of await store.files(tree)) {
    if (mode !== "160000" || !existsSync(join(workspace.root, path, ".git"))) continue;
    const inner = { ...(await openWorkspace(join(workspace.root, path))), dataFolder: workspace.dataFolder };
    const objects = new ObjectStore(inner);
    await objects.checkout(id, join(folder, path));
    await addSubmodules(inner, objects, id, join(folder, path));
  }
}

/** Builds ask git for versions and file lists. They get the history and the tags, but not the user's config or hooks. */
async function addRepository({ root, git: own }: Workspace, folder: string): Promise<void> {
  const [head, tags] = await Promise.all([
    git(root, ["rev-parse", "--quiet", "--verify", "HEAD"], { accept: [0, 1] }),
    git(root, ["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]),
  ]);
  const format =
    own?.objectFormat === "sha256" ? "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n" : "";
  const files = { HEAD: head.length > 0 ? head : "ref: refs/heads/main\n", "packed-refs": tags, config: format };
  mkdirSync(join(folder, ".git/refs"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, ".git", name), content);
  if (own && existsSync(join(own.commonDir, "shallow")))
    cpSync(join(own.commonDir, "shallow"), join(folder, ".git/shallow"));
}
