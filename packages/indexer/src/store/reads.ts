// All that a query reads. These use plain SQL, since loading the query builder would be a tenth of a brief's time.

import { inflateRawSync } from "node:zlib";
import { type Outline, unpackOutline } from "../facts/outline.js";
import type { Import } from "../syntax/imports.js";
import { type FileFacts, NO_FACTS, unpackFacts } from "../uses/facts.js";
import { readerOf } from "../uses/readers.js";
import { bucketOf, collectLists } from "./postings.js";
import { unseal } from "./seal.js";
import type { Sqlite } from "./sqlite.js";
import type { FileRow, StoredView } from "./views.js";

/** From here until `endReading`, reads see one state of the index, whatever other processes write. */
export function beginReading(sqlite: Sqlite): void {
  sqlite.exec("begin; select at from sweeps");
}

export function endReading(sqlite: Sqlite): void {
  sqlite.exec("commit");
}

export function loadPart<Part extends keyof StoredView>(
  sqlite: Sqlite,
  name: string,
  part: Part,
): StoredView[Part] | undefined {
  const data = sqlite
    .prepare<string[], Buffer>("select data from views where name = ? and part = ?")
    .pluck()
    .get(name, part);
  return data && JSON.parse(unseal(data).toString());
}

export function readOutline(sqlite: Sqlite, blob: number): Outline {
  const data = sqlite.prepare<[number], Buffer>("select data from outlines where blob = ?").pluck().get(blob);
  return unpackOutline(inflateRawSync(unseal(data)).toString());
}

/** Gives what a blob imports. */
export function importReader(sqlite: Sqlite): (blob: number) => Import[] {
  const query = sqlite.prepare<[number], Buffer>("select data from imports where blob = ?").pluck();
  return (blob) => JSON.parse(unseal(query.get(blob)).toString());
}

/** Each term's lists, from every segment. */
export function findLists(sqlite: Sqlite, terms: readonly number[]): Map<number, Uint8Array[]> {
  const lists = new Map<number, Uint8Array[]>();
  const wanted = new Set(terms);
  const page = sqlite.prepare<number[], Buffer>("select data from pages where segment = ? and bucket = ?").pluck();
  for (const { id, bits } of sqlite.prepare<[], { id: number; bits: number }>("select id, bits from segments").all()) {
    for (const bucket of new Set(terms.map((term) => bucketOf(term, bits)))) {
      const data = page.get(id, bucket);
      if (data !== undefined) collectLists(unseal(data), (term) => wanted.has(term), lists);
    }
  }
  return lists;
}

/** Of some rows, one for each blob that the graph needs and has not read yet. */
export function withoutUses(sqlite: Sqlite, rows: readonly FileRow[]): FileRow[] {
  const known = new Set(sqlite.prepare<[], string>("select blob || ' ' || reader from uses").pluck().all());
  return rows.filter(({ path, blob, skip }) => {
    const reader = !skip && readerOf(path);
    return reader && !known.has(`${blob} ${reader}`) && known.add(`${blob} ${reader}`);
  });
}

export function readFacts(sqlite: Sqlite, { blob, path }: FileRow): FileFacts {
  const query = sqlite.prepare<[number, string], Buffer>("select data from uses where blob = ? and reader = ?");
  const data = query.pluck().get(blob, readerOf(path) ?? "");
  return data ? unpackFacts(inflateRawSync(unseal(data)).toString()) : NO_FACTS;
}
