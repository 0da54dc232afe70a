import { SurefootError } from "@surefoot/common";
import * as z from "zod/mini";
import type { Embed } from "./embedder.js";

const TIMEOUT_MS = 30_000;
const REPLY = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).check(z.minLength(1)) })),
});

/** A server with OpenAI's `/embeddings`. `url` is its base, such as `http://localhost:11434/v1`. It throws `ENDPOINT_FAILED`. */
export function endpointModel(url: string, model: string, key: string | undefined): Embed {
  const failure = (what: string, cause?: unknown): SurefootError =>
    new SurefootError("ENDPOINT_FAILED", `The embeddings endpoint ${new URL(url).origin} ${what}.`, {
      hint: "Check that it is running, that it serves this model, and that SUREFOOT_EMBEDDINGS_KEY holds its key.",
      cause,
    });
  return async (input, signal) => {
    const response = await fetch(`${url.replace(/(\/embeddings)?\/*$/, "")}/embeddings`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, input, encoding_format: "float" }),
      redirect: "error",
      signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
    }).catch((cause) => {
      signal?.throwIfAborted();
      throw failure("did not answer", cause);
    });
    if (!response.ok) throw failure(`answered ${response.status}`);
    const rows = REPLY.safeParse(await response.json().catch(() => null)).data?.data.sort((a, b) => a.index - b.index);
    const isWhole =
      rows?.length === input.length && rows.every(({ embedding }) => embedding.length === rows[0]?.embedding.length);
    if (!isWhole) throw failure("did not give one vector for each text");
    return rows.map(({ embedding }) => Float32Array.from(embedding));
  };
}
