import { isAbsolute } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { Embed } from "./embedder.js";

/** Time grows with the square of the length, and a definition's start says most about it. */
const MAX_WORDS = 110;

/** An ONNX sentence model, by its name on the hub or its folder. Throws `NO_MODEL`. */
export async function localModel(
  model: string,
  { cache, download }: { cache: string; download: boolean },
): Promise<Embed> {
  const { pipeline } = await import("@huggingface/transformers");
  const load = (dtype: "q8" | "fp32") =>
    pipeline("feature-extraction", model, { dtype, cache_dir: cache, local_files_only: !download });
  // Not every model comes with smaller weights.
  const extract = await load("q8")
    .catch(() => load("fp32"))
    .catch((cause: Error) => {
      const isFetched = download && !isAbsolute(model);
      throw new SurefootError(
        "NO_MODEL",
        isFetched ? `Cannot load the model ${model}: ${cause.message}` : `The model ${model} is not on this machine.`,
        {
          hint: download
            ? "Name a sentence model that has ONNX weights, or a folder with onnx/model.onnx and its tokenizer."
            : "Run `surefoot index --vectors` to fetch it.",
          cause,
        },
      );
    });
  return async (texts, signal) => {
    const vectors: Float32Array[] = [];
    // One at a time: quantised weights scale a batch as a whole, so a text's vector would depend on its neighbours.
    for (const text of texts) {
      signal?.throwIfAborted();
      vectors.push((await extract(asProse(text), { pooling: "mean", normalize: true })).data as Float32Array);
    }
    return vectors;
  };
}

/** Sentence models know words, and would spend most of their window on punctuation. */
function asProse(text: string): string {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return (spaced.match(/[\p{L}\p{N}]{2,40}/gu) ?? []).slice(0, MAX_WORDS).join(" ");
}
