import { decodeText } from "@surefoot/common";
import type { ObjectStore, StoredFile } from "@surefoot/workspace";

const MAX_TEXT_BYTES = 4 * 2 ** 20;

/** One path that differs between two trees. */
export interface Change {
  readonly path: string;
  readonly before: StoredFile | undefined;
  readonly after: StoredFile | undefined;
}

/** A git tree, and the text of its files. */
export class Snapshot {
  readonly paths: readonly string[];
  readonly #texts = new Map<string, string>();

  private constructor(
    private readonly store: ObjectStore,
    readonly id: string,
    readonly files: ReadonlyMap<string, StoredFile>,
  ) {
    this.paths = [...files.keys()];
  }

  static async of(store: ObjectStore, id: string): Promise<Snapshot> {
    return new Snapshot(store, id, await store.files(id));
  }

  /** Reads these files at one go, so that `text` can answer for them. */
  async load(paths: readonly string[]): Promise<void> {
    const wanted = [...new Set(paths)].flatMap((path) => {
      const file = this.files.get(path);
      return file?.mode.startsWith("100") && file.size <= MAX_TEXT_BYTES && !this.#texts.has(path)
        ? { path, id: file.id }
        : [];
    });
    const contents = await this.store.read(wanted.map(({ id }) => id));
    for (const [at, { path }] of wanted.entries())
      this.#texts.set(path, decodeText(contents[at] ?? new Uint8Array()).replaceAll("\r\n", "\n"));
  }

  /** With LF line ends. Empty for a file that is absent, too large or not loaded. */
  text(path: string): string {
    return this.#texts.get(path) ?? "";
  }

  /** The object that a JSON file holds. Whatever else it holds is its own tool's to complain of. */
  json(path: string): Record<string, unknown> {
    try {
      return Object(JSON.parse(this.text(path)));
    } catch {
      return {};
    }
  }

  grep(pattern: string): Promise<string[]> {
    return this.store.grep(this.id, pattern);
  }

  changesTo(later: Snapshot): Change[] {
    return [...new Set([...this.paths, ...later.paths])].sort().flatMap((path) => {
      const [before, after] = [this.files.get(path), later.files.get(path)];
      return before?.id === after?.id && before?.mode === after?.mode ? [] : { path, before, after };
    });
  }
}
