import { blobId, type Config, type Tree, type TreeEntry, type Workspace } from "@surefoot/workspace";
import { type BatchFacts, type BlobJob, type BlobSummary, extractBatch } from "../facts/extract.js";
import type { SkipReason } from "../facts/screen.js";
import { roleOf } from "../roles.js";
import { addBlobs, findBlobs, nextBlobId, summaryOf } from "../store/blobs.js";
import type { Db } from "../store/tables.js";
import type { FileRow } from "../store/views.js";
import { languageOf } from "../syntax/languages.js";
import { words } from "../words.js";
import { Extraction } from "./extraction.js";
import { type FileRules, fileRules } from "./file-rules.js";

const LOOKUP_BYTES = 256 << 10;

export interface FileWork {
  readonly db: Db;
  readonly workspace: Workspace;
  readonly tree: Tree;
  readonly settings: Config["index"];
  readonly workers?: number;
  readonly signal?: AbortSignal;
  readonly onProgress: (done: number, total: number, kind?: "indexing" | "linking") => void;
}

export interface IndexedFiles {
  /** One for each entry, in order. */
  readonly rows: FileRow[];
  readonly parsed: number;
  readonly workers: number;
}

type Job = BlobJob & { readonly key: string };

/** Makes the rows of `entries`, parsing only the blobs that the index has not seen. */
export async function indexFiles(work: FileWork, entries: readonly TreeEntry[]): Promise<IndexedFiles> {
  const rules = await fileRules(work.settings);
  const skips = new Map(entries.map((entry) => [entry, rules.skip(entry)]));
  const readable = entries.filter((entry) => !skips.get(entry));
  const blobs = new BlobIntake(work, rules);
  await blobs.take(readable);
  const rows = entries.map((entry): FileRow => {
    const { path, stamp } = entry;
    const known = blobs.of(entry);
    if (!known) return unreadRow(entry, skips.get(entry) ?? "unreadable");
    const { id, skip, words, chunks, definitions } = known.summary;
    const named = { path, pathWords: wordsOfPath(path), role: roleOf(path) };
    return { ...named, stamp, oid: known.oid, blob: id, skip, words, chunks, definitions };
  });
  return { rows, parsed: blobs.parsed, workers: blobs.workers };
}

function unreadRow({ path, stamp }: TreeEntry, skip: SkipReason): FileRow {
  return { path, pathWords: "", role: "data", stamp, oid: "", blob: 0, skip, words: 0, chunks: 0, definitions: 0 };
}

function wordsOfPath(path: string): string {
  return [...new Set(words(path.replace(/\.\w+$/, "")))].join(" ");
}

/** Streams files from the tree to the workers, so that memory holds a few batches whatever the repository's size. */
class BlobIntake {
  parsed = 0;
  workers = 0;
  readonly #oids = new Map<TreeEntry, string>();
  /** A key with no summary is on its way through the workers. */
  readonly #summaries = new Map<string, BlobSummary | undefined>();

  constructor(
    private readonly work: FileWork,
    private readonly rules: FileRules,
  ) {}

  of(entry: TreeEntry): { oid: string; summary: BlobSummary } | undefined {
    const oid = this.#oids.get(entry);
    const summary = oid && this.#summaries.get(this.#key(entry));
    return oid && summary ? { oid, summary } : undefined;
  }

  async take(entries: readonly TreeEntry[]): Promise<void> {
    const { db, workspace, tree, signal, onProgress } = this.work;
    for (const entry of entries) if (entry.blob) this.#oids.set(entry, entry.blob);
    await this.#lookUp([...this.#oids.keys()]);
    const unread = entries.filter((entry) => !this.of(entry));
    let bytesToCome = unread.reduce((sum, entry) => sum + entry.size, 0);
    let id = await nextBlobId(db);
    let done = 0;
    const extraction = new Extraction<Job, BatchFacts>(
      { name: "words", run: extractBatch },
      this.work.workers,
      async (jobs, facts) => {
        const keys = jobs.map((job) => job.key);
        await addBlobs(db, keys, facts);
        for (const [at, blob] of facts.blobs.entries()) this.#summaries.set(keys[at] ?? "", summaryOf(blob));
        this.parsed += facts.blobs.filter((blob) => !blob.skip).length;
        done += jobs.length;
        onProgress(done, unread.length);
      },
    );
    try {
      for await (const group of inByteGroups(tree.read(unread))) {
        signal?.throwIfAborted();
        for (const [entry, bytes] of group) this.#oids.set(entry, entry.blob ?? blobId(workspace, bytes));
        await this.#lookUp(group.map(([entry]) => entry));
        for (const [entry, bytes] of group) {
          bytesToCome -= entry.size;
          const key = this.#key(entry);
          if (this.#summaries.has(key)) {
            done++;
            continue;
          }
          this.#summaries.set(key, undefined);
          // A copy, because a view of a larger buffer would take all of that buffer to the worker.
          const job = { key, id: id++, bytes: new Uint8Array(bytes), language: languageOf(entry.path) };
          await extraction.add({ ...job, wanted: this.rules.wanted(entry.path) }, bytesToCome);
        }
      }
      await extraction.finish();
      this.workers = extraction.workersStarted;
    } finally {
      await extraction.close();
    }
  }

  #key(entry: TreeEntry): string {
    return `${this.#oids.get(entry)} ${languageOf(entry.path)}${this.rules.wanted(entry.path) ? " wanted" : ""}`;
  }

  async #lookUp(entries: readonly TreeEntry[]): Promise<void> {
    const keys = entries.map((entry) => this.#key(entry)).filter((key) => !this.#summaries.has(key));
    for (const [key, summary] of await findBlobs(this.work.db, keys)) this.#summaries.set(key, summary);
  }
}

async function* inByteGroups(files: ReturnType<Tree["read"]>): AsyncGenerator<[TreeEntry, Uint8Array][]> {
  let group: [TreeEntry, Uint8Array][] = [];
  let size = 0;
  for await (const [entry, bytes] of files) {
    if (!bytes) continue;
    group.push([entry, bytes]);
    size += bytes.length;
    if (size < LOOKUP_BYTES) continue;
    yield group;
    group = [];
    size = 0;
  }
  yield group;
}
