// An OpenAI-compatible endpoint. Every call is streamed, since a slow model would outlast fetch's wait for headers.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { redactSecrets } from "@surefoot/common";
import type { Ending, Tokens } from "@surefoot/provider-bridge/drivers";
import { troubleIn } from "@surefoot/provider-bridge/internal/drivers";
import { APICallError, type ModelMessage, RetryError, streamText, type ToolSet } from "ai";

export interface Endpoint {
  readonly endpoint: string;
  readonly model: string;
  readonly key?: string;
}

export interface Request
  extends Pick<Parameters<typeof streamText>[0], "output" | "maxOutputTokens" | "temperature" | "maxRetries"> {
  readonly messages: ModelMessage[];
  readonly tools?: ToolSet;
  readonly signal?: AbortSignal;
  /** Called for each piece of the answer. */
  onPiece?(): void;
}

export interface Reply {
  readonly text: string;
  /** `input` is as the model gave it, and may not fit the tool. */
  readonly calls: readonly { readonly id: string; readonly name: string; readonly input: unknown }[];
  /** `null` if the provider reported none. */
  readonly tokens: Tokens | null;
  readonly isCutShort: boolean;
}

export interface Failure {
  readonly ending: Ending;
  readonly message: string;
  /** The request was refused for its size. */
  readonly isTooLarge: boolean;
}

const TOO_LARGE = /context|too (long|large|many tokens)|maximum.{0,30}(length|tokens)|token limit/i;

export async function call(
  { endpoint, model, key }: Endpoint,
  { signal, onPiece, ...request }: Request,
): Promise<Reply | Failure> {
  const provider = createOpenAICompatible({
    name: "endpoint",
    baseURL: endpoint,
    apiKey: key,
    includeUsage: true,
    supportsStructuredOutputs: true,
  });
  const { fullStream } = streamText({ model: provider(model), ...request, abortSignal: signal, onError: () => {} });
  const calls: Reply["calls"][number][] = [];
  let text = "";
  try {
    for await (const part of fullStream) {
      if (part.type.endsWith("-delta")) onPiece?.();
      if (part.type === "text-delta") text += part.text;
      else if (part.type === "tool-call") calls.push({ id: part.toolCallId, name: part.toolName, input: part.input });
      else if (part.type === "error") throw part.error;
      else if (part.type === "finish-step" && part.rawFinishReason) {
        const { inputTokens = 0, outputTokens: output = 0, inputTokenDetails } = part.usage;
        const cacheRead = inputTokenDetails.cacheReadTokens ?? 0;
        const tokens = inputTokens > 0 ? { input: inputTokens - cacheRead, output, cacheRead, cacheWrite: 0 } : null;
        return { text, calls, tokens, isCutShort: part.finishReason === "length" };
      }
    }
    signal?.throwIfAborted();
    return { ending: "cut-off", message: "The answer's stream ended early.", isTooLarge: false };
  } catch (error) {
    return failureOf(error, signal, key);
  }
}

export function failureOf(error: unknown, signal?: AbortSignal, key?: string): Failure {
  const cause = RetryError.isInstance(error) ? error.lastError : error;
  const status = APICallError.isInstance(cause) && cause.statusCode !== 200 ? cause.statusCode : undefined;
  const said = [status, Object(cause).message ?? JSON.stringify(cause), Object(cause).cause?.code]
    .filter(Boolean)
    .join(" ");
  const message = redactSecrets(key ? said.replaceAll(key, "[redacted]") : said).slice(0, 1000);
  const isTooLarge = status === 413 || (status !== 429 && !signal?.aborted && TOO_LARGE.test(message));
  const guess = troubleIn(status ? `${status}` : message);
  const isLate = signal?.aborted && signal.reason?.name === "TimeoutError";
  return {
    ending: isLate
      ? "unavailable"
      : signal?.aborted
        ? "cancelled"
        : isTooLarge
          ? "refused"
          : guess === "crashed"
            ? "cut-off"
            : guess,
    message,
    isTooLarge,
  };
}
