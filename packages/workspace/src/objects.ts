import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requireGit } from "./base.js";
import { readBlobs, storedTree } from "./commit-tree.js";
import { ensureDataFolder } from "./data-folder.js";
import { type GitOptions, git, records } from "./git.js";
import type { Tree } from "./tree.js";
import type { Workspace } from "./workspace.js";

export interface StoredFile {
  /** As git spells it: `100644`, `100755`, `120000` for a symlink or `160000` for a submodule. */
  readonly mode: string;
  readonly id: string;
  readonly size: number;
}

/** A split index would write its shared part beside the user's own, and a sparse one would leave files out. */
export const OWN_INDEX = ["-c", "core.splitIndex=false", "-c", "core.hooksPath=/dev/null"];
const WHOLE = ["-c", "core.sparseCheckout=false", "-c", "index.sparse=false"];

/** A repository's objects together with Surefoot's snapshots. New ones go to the data folder, so `.git` never grows. */
export class ObjectStore {
  /** Where the objects are: Surefoot's, and then the repository's. */
  readonly folders: readonly [string, string];
  /** Makes a git command see both. */
  readonly env: Readonly<Record<string, string>>;

  constructor(private readonly workspace: Workspace) {
    const theirs = join(requireGit(workspace).commonDir, "objects");
    this.folders = [ensureDataFolder(workspace, "snapshots"), theirs];
    this.env = { GIT_OBJECT_DIRECTORY: this.folders[0], GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(theirs) };
  }

  /** By path. */
  async files(tree: string): Promise<Map<string, StoredFile>> {
    const lines = records(await this.#git(["ls-tree", "-r", "-z", "--long", "--full-tree", tree]));
    return new Map(
      lines.map((line) => {
        const tab = line.indexOf("\t");
        const [mode = "", , id = "", size] = line.slice(0, tab).split(/ +/);
        return [line.slice(tab + 1), { mode, id, size: Number(size) || 0 }];
      }),
    );
  }

  /** One of its trees, as the index reads one. */
  tree(id: string): Tree {
    return storedTree(this.workspace, id, this.env);
  }

  /** The text files of a tree that have a line that matches an extended regular expression. */
  async grep(tree: string, pattern: string): Promise<string[]> {
    const args = ["-c", "submodule.recurse=false", "grep", "-lzIE", "--full-name", "--no-color", "-e", pattern, tree];
    return records(await this.#git(args, { accept: [0, 1] })).map((found) => found.slice(tree.length + 1));
  }

  /** The bytes of each blob, or `null` where there is none. */
  read(ids: readonly string[]): Promise<(Uint8Array | null)[]> {
    return readBlobs(this.workspace.root, ids, this.env);
  }

  /** Each path that differs, with what `to` has there. Sizes are not looked up. */
  async changes(from: string, to: string): Promise<Map<string, StoredFile | null>> {
    const fields = records(await this.#git(["diff-tree", "-r", "-z", "--no-renames", from, to]));
    return new Map(
      fields.flatMap((path, at) => {
        const [, mode = "", , id = ""] = fields[at - 1]?.split(" ") ?? [];
        return at % 2 === 1 ? [[path, Number(mode) ? { mode, id, size: 0 } : null] as const] : [];
      }),
    );
  }

  /** `tree`, with what changed between `from` and `to` carried over. Where both changed the same lines, `to` wins. */
  async carry(tree: string, from: string, to: string): Promise<string> {
    const [own, old, moved] = await Promise.all([
      this.changes(from, tree),
      this.changes(to, from),
      this.changes(from, to),
    ]);
    const edits = new Map(moved);
    for (const [path, theirs] of moved) {
      const [ours, ancestor] = [own.get(path), old.get(path)];
      if (ours && ancestor && theirs?.mode.startsWith("100"))
        edits.set(path, await this.#merge(ours, ancestor, theirs));
    }
    return this.edit(tree, edits);
  }

  async #merge(...files: [ours: StoredFile, ancestor: StoredFile, theirs: StoredFile]): Promise<StoredFile> {
    const scratch = mkdtempSync(join(ensureDataFolder(this.workspace, "scratch"), "merge-"));
    try {
      const paths = (await this.read(files.map(({ id }) => id))).map((bytes, at) => {
        writeFileSync(join(scratch, `${at}`), bytes ?? "");
        return join(scratch, `${at}`);
      });
      // 255 is for a binary file, of which nothing is printed.
      const input = await this.#git(["merge-file", "--stdout", "--theirs", ...paths], { accept: [0, 255] });
      return input.length === 0
        ? files[2]
        : { ...files[2], id: await this.#line(["hash-object", "-w", "--stdin"], { input }) };
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }

  /** A patch that `git apply` turns `from` into `to` with. It does not depend on the user's diff settings. */
  patch(from: string, to: string): Promise<Buffer> {
    const settings = ["-c", "core.quotePath=false", "-c", "diff.suppressBlankEmpty=false"];
    return this.#git([...settings, "diff-tree", "-p", "--binary", "--full-index", "--no-renames", "-U3", from, to]);
  }

  /** The id of `tree` with some files replaced: by a stored file, by text, or by nothing. */
  edit(tree: string, edits: ReadonlyMap<string, StoredFile | string | null>): Promise<string> {
    return this.#withIndex(tree, async (env) => {
      let input = "";
      for (const [path, to] of [...edits].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null))) {
        const id = typeof to === "string" ? await this.#line(["hash-object", "-w", "--stdin"], { input: to }) : to?.id;
        input += `${typeof to === "string" ? "100644" : (to?.mode ?? 0)} ${id ?? "0".repeat(tree.length)}\t${path}\0`;
      }
      await this.#git(["update-index", "-z", "--replace", "--index-info"], { env, input });
      return this.#line(["write-tree"], { env });
    });
  }

  /** Writes a tree's files into `folder`, as a checkout would. Their index goes to `index`, if given. */
  async checkout(tree: string, folder: string, index?: string): Promise<void> {
    mkdirSync(folder, { recursive: true });
    const write = (env: Record<string, string>): Promise<Buffer> =>
      this.#git(["--work-tree", folder, "-c", "submodule.recurse=false", "checkout-index", "--all", "--force", "-u"], {
        env,
      });
    await this.#withIndex(tree, write, index);
  }

  async #withIndex<T>(tree: string, use: (env: Record<string, string>) => Promise<T>, index?: string): Promise<T> {
    const scratch = mkdtempSync(join(ensureDataFolder(this.workspace, "scratch"), "index-"));
    try {
      const env = { GIT_INDEX_FILE: index ?? join(scratch, "index") };
      await this.#git(["read-tree", "--no-recurse-submodules", tree], { env });
      return await use(env);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }

  #git(args: string[], options: GitOptions = {}): Promise<Buffer> {
    return git(this.workspace.root, [...OWN_INDEX, ...WHOLE, ...args], {
      ...options,
      env: { ...this.env, ...options.env },
    });
  }

  async #line(args: string[], options: GitOptions): Promise<string> {
    return (await this.#git(args, options)).toString().trim();
  }
}
