// What every detector is given.
import { posix } from "node:path";
import { decodeText } from "@surefoot/common";
import type { IndexedFile, IndexView } from "@surefoot/indexer";
import { languageOf, roleOf, words } from "@surefoot/indexer/internal";
import type { Tree } from "@surefoot/workspace";
import type { Facts } from "./facts/facts.js";
import { findWord } from "./facts/modules.js";

/** A name whose words are in more files than this is taken to be mentioned. */
const MAX_READ = 60;

export interface Blindness {
  readonly rule: string;
  /** A language, a package's folder, or a file. */
  readonly where: string;
  readonly why: string;
}

export class Survey {
  readonly files: ReadonlyMap<string, IndexedFile>;
  /** Every file and folder of the tree, indexed or not. */
  readonly paths = new Set(["."]);
  /** What detectors could not look at. */
  readonly blind: Blindness[] = [];
  /** For each file, how many of the latest commits changed it. */
  readonly changes: readonly number[];
  readonly #texts = new Map<IndexedFile, string | null>();
  #importers: IndexedFile[][] | undefined;
  #unindexed: Promise<string[]> | undefined;

  constructor(
    readonly view: IndexView,
    private readonly facts: readonly Facts[],
    private readonly tree: () => Promise<Tree>,
    /** Those of some paths that git ignores, such as what a build makes. */
    readonly ignored: (paths: readonly string[]) => Promise<Set<string>>,
  ) {
    this.files = new Map(view.files.map((file) => [file.path, file]));
    for (const { path } of [...view.files, ...view.skipped])
      for (let own = path.normalize(); !this.paths.has(own); own = posix.dirname(own)) this.paths.add(own);
    const changes = view.files.map(() => 0);
    for (const { files } of view.history.commits) for (const file of files) changes[file] = (changes[file] ?? 0) + 1;
    this.changes = changes;
  }

  of(file: IndexedFile): Facts {
    return this.facts[file.index] ?? {};
  }

  imports(file: IndexedFile): IndexedFile[] {
    return this.view.imports(file).flatMap((at) => (at === file.index ? [] : (this.view.files[at] ?? [])));
  }

  importers({ index }: IndexedFile): readonly IndexedFile[] {
    if (!this.#importers) {
      this.#importers = this.view.files.map(() => []);
      for (const file of this.view.files)
        for (const target of this.imports(file)) this.#importers[target.index]?.push(file);
    }
    return this.#importers[index] ?? [];
  }

  async texts(files: readonly IndexedFile[]): Promise<(string | null)[]> {
    const unread = [...new Set(files)].filter((file) => !this.#texts.has(file));
    for (const [at, text] of (unread.length > 0 ? await this.view.texts(unread) : []).entries())
      if (unread[at]) this.#texts.set(unread[at], text);
    return files.map((file) => this.#texts.get(file) ?? null);
  }

  /** Files that the index leaves out, by path. */
  async read(paths: readonly string[]): Promise<Map<string, string>> {
    const [tree, wanted, texts] = [
      paths.length > 0 ? await this.tree() : null,
      new Set(paths),
      new Map<string, string>(),
    ];
    const entries =
      (await tree?.list())?.filter(({ path, kind, size }) => wanted.has(path) && kind === "file" && size < 2 ** 24) ??
      [];
    for await (const [{ path }, bytes] of tree?.read(entries) ?? []) if (bytes) texts.set(path, decodeText(bytes));
    return texts;
  }

  /** Those of the items whose name no file spells, among the files that count. Generated code always counts. When in doubt, it is spelled. */
  async unmentioned<Item extends { name: string }>(
    items: readonly Item[],
    counts: (file: IndexedFile, item: Item) => boolean,
  ): Promise<Item[]> {
    // The last word of an identifier is all of it.
    const terms = items.map(({ name }) => (name.match(/\w+/g) ?? []).flatMap((part) => words(part).at(-1) ?? []));
    const all = [...new Set(terms.flat())];
    const postings = new Map((await this.view.postings("text", all)).map(({ files }, at) => [all[at], new Set(files)]));
    const suspects = items.flatMap((item, at) => {
      const [rarest, ...others] = (terms[at] ?? [])
        .map((term) => postings.get(term) ?? new Set<number>())
        .sort((a, b) => a.size - b.size);
      const places = [...(rarest ?? [])].filter((place) => others.every((files) => files.has(place)));
      const files = places.flatMap((place) => this.view.files[place] ?? []).filter((file) => counts(file, item));
      return rarest && files.length <= MAX_READ ? { item, files } : [];
    });
    let open = suspects;
    const found: Item[] = [];
    // One file for each at a time, since the first usually settles it.
    for (let round = 0; open.length > 0; round++) {
      found.push(...open.flatMap(({ item, files }) => (files.length === round ? item : [])));
      open = open.filter(({ files }) => files.length > round);
      const texts = await this.texts(open.flatMap(({ files }) => files[round] ?? []));
      open = open.filter(({ item }, at) => findWord(texts[at] ?? item.name, item.name) < 0);
    }
    if (found.length === 0) return [];
    const isCode = ({ path, reason }: IndexView["skipped"][number]): boolean =>
      /generated|oversized|excluded/.test(reason) && languageOf(path) !== "text" && roleOf(path) !== "vendored";
    this.#unindexed ??= this.read(this.view.skipped.filter(isCode).map(({ path }) => path)).then((texts) => [
      ...texts.values(),
    ]);
    const unindexed = await this.#unindexed;
    return found.filter(({ name }) => unindexed.every((text) => findWord(text, name) < 0));
  }
}
