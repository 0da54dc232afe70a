import { connect, type Table } from "@lancedb/lancedb";
import {
  Table as ArrowTable,
  Field,
  FixedSizeList,
  Float32,
  makeData,
  makeVector,
  Utf8,
  vectorFromArray,
} from "apache-arrow";

/** Vectors by key, in one LanceDB table. A key is a blob id and a line, so it needs no quoting. */
export class VectorStore {
  private constructor(private readonly table: Table) {}

  static async open(folder: string, name: string, dimensions: number): Promise<VectorStore> {
    const { schema } = rowsOf([], [], dimensions);
    return new VectorStore(
      await (await connect(folder, { readConsistencyInterval: 0 })).createEmptyTable(name, schema, { existOk: true }),
    );
  }

  /** With no keys, all that it holds. */
  async known(keys?: readonly string[]): Promise<Set<string>> {
    const query = this.table.query().select(["key"]);
    return new Set((await (keys ? query.where(among(keys)) : query).toArray()).map(({ key }) => key));
  }

  async add(keys: readonly string[], vectors: readonly Float32Array[]): Promise<void> {
    if (vectors[0]) await this.table.add(rowsOf(keys, vectors, vectors[0].length));
  }

  /** The cosine of each key's vector with `vector`. */
  async similarities(vector: Float32Array, keys: readonly string[]): Promise<Map<string, number>> {
    // Two processes may each have added a key.
    const search = this.table
      .vectorSearch(vector)
      .distanceType("cosine")
      .where(among(keys))
      .limit(keys.length * 4);
    return new Map(
      (await search.select(["key", "_distance"]).toArray()).map(({ key, _distance }) => [key, 1 - _distance]),
    );
  }

  /** Joins the many small files that adding leaves. */
  async tidy(): Promise<void> {
    await this.table.optimize();
  }
}

function among(keys: readonly string[]): string {
  return `key in (${keys.map((key) => `'${key}'`).join()})`;
}

/** As columns, which LanceDB takes fifteen times as fast as rows. */
function rowsOf(keys: readonly string[], vectors: readonly Float32Array[], dimensions: number): ArrowTable {
  const numbers = new Float32Array(vectors.length * dimensions);
  for (const [at, vector] of vectors.entries()) numbers.set(vector, at * dimensions);
  const type = new FixedSizeList(dimensions, new Field("item", new Float32(), true));
  const vector = makeVector(
    makeData({ type, length: vectors.length, child: makeData({ type: new Float32(), data: numbers }) }),
  );
  return new ArrowTable({ key: vectorFromArray(keys, new Utf8()), vector });
}
