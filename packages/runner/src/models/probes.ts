// Whether a model answers, does what is said of it, and how fast.
import { Output, tool } from "ai";
import * as z from "zod";
import { objectWith } from "../prompts.js";
import { call, type Endpoint, type Failure, type Reply, type Request } from "./endpoint.js";
import { filler } from "./filler.js";
import { type Declared, declaredBy, listModels } from "./listing.js";

export interface Probe extends Endpoint {
  /** For each call. */
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
  onProgress?(doing: string): void;
}

export async function probe(on: Probe, prompt: string, more: Partial<Request> = {}): Promise<Reply | Failure> {
  const signal = AbortSignal.any([AbortSignal.timeout(on.timeoutMs), ...(on.signal ? [on.signal] : [])]);
  const reply = await call(on, {
    messages: [{ role: "user", content: prompt }],
    temperature: 0,
    maxRetries: 0,
    signal,
    ...more,
  });
  on.signal?.throwIfAborted();
  return reply;
}

export const inputOf = ({ tokens }: Reply): number | null => tokens && tokens.input + tokens.cacheRead;

export interface Health {
  readonly ok: boolean;
  /** `ready`, or how a worker would have ended. */
  readonly state: "ready" | Failure["ending"];
  readonly message: string | null;
  /** Whether the server's list has the model. `null` if it gives none. */
  readonly listed: boolean | null;
  readonly answerMs: number | null;
}

export async function health(on: Probe): Promise<Health> {
  const listed = (await listModels(on))?.includes(on.model) ?? null;
  const started = performance.now();
  const reply = await probe(on, "Say OK.", { maxOutputTokens: 16 });
  if ("ending" in reply) return { ok: false, state: reply.ending, message: reply.message, listed, answerMs: null };
  return { ok: true, state: "ready", message: null, listed, answerMs: Math.round(performance.now() - started) };
}

export const CAPABILITIES = ["tools", "structured", "usage"] as const;

export interface Capability {
  readonly name: (typeof CAPABILITIES)[number];
  readonly declared: boolean | null;
  /** `null` if the call failed for another reason. */
  readonly works: boolean | null;
  readonly detail: string;
}

/** It is `ok` if all was tried, and all that is declared works. `claimed` adds to what the server declares. */
export async function conformance(
  on: Probe,
  claimed: readonly Capability["name"][] = [],
): Promise<{ ok: boolean; context: Declared["context"]; capabilities: Capability[] }> {
  const declared = await declaredBy(on, on.model);
  const tools = {
    get_price: tool({ description: "Gives an item's price.", inputSchema: z.object({ item: z.string() }) }),
  };
  const schema = z.object({ city: z.string(), population: z.int() });
  const trials: Record<Capability["name"], [prompt: string, more: Partial<Request>, judge: (reply: Reply) => boolean]> =
    {
      tools: [
        "Use the get_price tool to find the price of a kettle.",
        { tools },
        ({ calls }) => calls.some(({ name, input }) => name === "get_price" && /kettle/i.test(Object(input).item)),
      ],
      // The prompt does not give the shape, so only a server that enforces the schema passes.
      structured: [
        "Name a city, and how many people live there.",
        { output: Output.object({ schema }) },
        ({ text }) => text.trim().startsWith("{") && schema.safeParse(objectWith("city", text)).success,
      ],
      usage: ["Say OK.", {}, ({ tokens }) => tokens !== null && tokens.output > 0],
    };
  const capabilities: Capability[] = [];
  for (const name of CAPABILITIES) {
    on.onProgress?.(`Trying ${name}.`);
    const [prompt, more, judge] = trials[name];
    const reply = await probe(on, prompt, { maxOutputTokens: 1024, ...more });
    const works = "ending" in reply ? (reply.ending === "refused" && name !== "usage" ? false : null) : judge(reply);
    const detail =
      "ending" in reply
        ? reply.message
        : works
          ? ""
          : name === "usage"
            ? "It reported no tokens."
            : `It said: ${reply.text.slice(0, 120)}`;
    capabilities.push({ name, declared: claimed.includes(name) || declared[name], works, detail });
  }
  return {
    ok: capabilities.every(({ declared, works }) => works !== null && (works || !declared)),
    context: declared.context,
    capabilities,
  };
}

export interface Speed {
  readonly ok: boolean;
  readonly message: string | null;
  readonly runs: number;
  /** Medians. The rates are `null` if the provider reports no tokens. */
  readonly firstTokenMs: number | null;
  readonly inputPerSecond: number | null;
  readonly outputPerSecond: number | null;
}

export async function speed(on: Probe, runs = 3): Promise<Speed> {
  const samples: (number | null)[][] = [];
  let message: string | null = null;
  for (let run = 0; run < runs && !message; run++) {
    on.onProgress?.(`Run ${run + 1} of ${runs}.`);
    const started = performance.now();
    let first: number | undefined;
    // Each prompt is new from its first word, so that no cache answers for it.
    const prompt = `${Date.now()}\n${filler(500, run)}\n\nWrite a long story about the people in these notes.`;
    const reply = await probe(on, prompt, {
      maxOutputTokens: 128,
      onPiece() {
        first ??= performance.now();
      },
    });
    if ("ending" in reply) message = reply.message;
    else if (first !== undefined) {
      const [waited, wrote, { tokens }] = [first - started, performance.now() - first, reply];
      samples.push([
        waited,
        tokens && (tokens.input * 1000) / waited,
        tokens && tokens.output > 1 ? ((tokens.output - 1) * 1000) / wrote : null,
      ]);
    }
  }
  const median = (at: number): number | null => {
    const values = samples.flatMap((sample) => sample[at] ?? []).sort((a, b) => a - b);
    return values.length > 0 ? Number(values[values.length >> 1]?.toFixed(1)) : null;
  };
  return {
    ok: !message,
    message,
    runs: samples.length,
    firstTokenMs: median(0),
    inputPerSecond: median(1),
    outputPerSecond: median(2),
  };
}
