import { createHash } from "node:crypto";
import { redactSecrets, SurefootError } from "@surefoot/common";
import type { IndexView } from "@surefoot/indexer";
import type { Passage, Reranker } from "@surefoot/ranker";
import type { Embed } from "./embedder.js";
import { endpointModel } from "./endpoint.js";
import { localModel } from "./local-model.js";
import type { VectorStore } from "./store.js";

const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";
const MAX_CHARACTERS = 1500;
const BATCH = 64;
/** `embedAll` saves after this many, so that an interrupted run keeps them. */
const SAVE_EVERY = 1000;

export interface VectorOptions {
  /** Where the vectors are kept. */
  readonly folder: string;
  /** Where models from the hub are kept. */
  readonly models: string;
  /** A name on the hub, an absolute folder, or the endpoint's name for a model. Default: `Xenova/all-MiniLM-L6-v2`. */
  readonly model?: string;
  /** The base URL of an OpenAI-compatible server. It is sent the code and the text, with credentials redacted. */
  readonly endpoint?: string;
  readonly apiKey?: string;
  /** Fetch the model if it is not on this machine. */
  readonly download?: boolean;
}

export interface Vectors extends Reranker {
  /** Embeds the chunks of source files that have no vector yet. `score` does so too, for the few that it is given. */
  embedAll(
    view: IndexView,
    options?: { onProgress?: (done: number, total: number) => void; signal?: AbortSignal },
  ): Promise<{ chunks: number; embedded: number }>;
}

const keyOf = ({ file, chunk }: Passage): string => `${file.oid}:${chunk.start}`;

/** Nothing is loaded until it is used. Its methods throw `NO_MODEL`, `ENDPOINT_FAILED` or `VECTORS_UNAVAILABLE`. */
export function openVectors({
  folder,
  models,
  model = DEFAULT_MODEL,
  endpoint,
  apiKey,
  download = false,
}: VectorOptions): Vectors {
  let loaded: Embed | undefined;
  let store: VectorStore | undefined;
  const embed: Embed = async (texts, signal) => {
    loaded ??= endpoint ? endpointModel(endpoint, model, apiKey) : await localModel(model, { cache: models, download });
    const vectors: Float32Array[] = [];
    for (let at = 0; at < texts.length; at += BATCH)
      vectors.push(...(await loaded(texts.slice(at, at + BATCH), signal)));
    return vectors;
  };

  /** A text's vector, and the store of those that it can be compared with. */
  async function start(text: string): Promise<[Float32Array, VectorStore]> {
    const [vector = new Float32Array()] = await embed([text.slice(0, MAX_CHARACTERS)]);
    const name = createHash("sha256").update(`${endpoint} ${model} ${vector.length}`).digest("hex").slice(0, 16);
    store ??= await (await import("./store.js")).VectorStore.open(folder, name, vector.length);
    return [vector, store];
  }

  async function add(
    into: VectorStore,
    view: IndexView,
    passages: readonly Passage[],
    signal?: AbortSignal,
  ): Promise<void> {
    const files = [...new Set(passages.map(({ file }) => file))];
    const texts = await view.texts(files);
    const lines = new Map(
      files.map((file, at) => [file, texts[at] && redactSecrets(texts[at], file.path).split("\n")]),
    );
    const readable = passages.filter(({ file }) => lines.get(file));
    const written = readable.map(({ file, chunk: { start, end, definition } }) =>
      [definition?.owner, definition?.name, ...(lines.get(file) || []).slice(start - 1, end)]
        .join("\n")
        .slice(0, MAX_CHARACTERS),
    );
    await into.add(readable.map(keyOf), await embed(written, signal));
  }

  async function score(view: IndexView, text: string, passages: readonly Passage[]): Promise<number[]> {
    if (passages.length === 0) return [];
    const [[vector, own], keys] = [await start(text), passages.map(keyOf)];
    await add(own, view, without(await own.known(keys), passages));
    const similarities = await own.similarities(vector, keys);
    return keys.map((key) => similarities.get(key) ?? 0);
  }

  const embedAll: Vectors["embedAll"] = async (view, { onProgress, signal } = {}) => {
    const [, own] = await start("Surefoot");
    const all: Passage[] = [];
    for (const file of view.files.filter(({ role }) => role === "source"))
      for (const chunk of (await view.outline(file)).chunks) all.push({ file, chunk });
    const missing = without(await own.known(), all);
    for (let at = 0; at < missing.length; at += SAVE_EVERY) {
      onProgress?.(at, missing.length);
      await add(own, view, missing.slice(at, at + SAVE_EVERY), signal);
    }
    await own.tidy();
    return { chunks: all.length, embedded: missing.length };
  };

  const explain = (cause: Error): never => {
    if (cause instanceof SurefootError || cause.name === "AbortError") throw cause;
    const hint = `Delete ${folder}, and run \`surefoot index --vectors\`.`;
    throw new SurefootError("VECTORS_UNAVAILABLE", `Cannot use the vectors: ${cause.message}`, { hint, cause });
  };
  return {
    score: (...given) => score(...given).catch(explain),
    embedAll: (...given) => embedAll(...given).catch(explain),
  };
}

/** One passage for each key that is not `known`. */
function without(known: ReadonlySet<string>, passages: readonly Passage[]): Passage[] {
  return [...new Map(passages.map((passage) => [keyOf(passage), passage]))].flatMap(([key, passage]) =>
    known.has(key) ? [] : passage,
  );
}
