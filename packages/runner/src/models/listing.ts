// What a server says of its models. Each kind of server has its own place for that.
import { SurefootError } from "@surefoot/common";
import * as z from "zod/mini";

const TIMEOUT_MS = 10_000;
const lenient = <T extends z.ZodMiniType>(type: T) => z.catch(z.optional(type), undefined);
const [count, flag, words] = [lenient(z.number()), lenient(z.boolean()), lenient(z.array(z.string()))];

const LISTING = z.object({
  data: z.array(z.object({ id: z.string(), context_length: count, max_model_len: count, supported_parameters: words })),
});
/** llama.cpp's. */
const PROPS = z.object({
  default_generation_settings: z.object({ n_ctx: count }),
  chat_template_caps: lenient(z.object({ supports_tool_calls: flag })),
});
/** Ollama's. */
const SHOWN = z.object({ capabilities: z.array(z.string()) });

export interface Server {
  readonly endpoint: string;
  readonly key?: string;
}

/** `null` where the server does not say. */
export interface Declared {
  readonly tools: boolean | null;
  readonly structured: boolean | null;
  readonly usage: boolean | null;
  readonly context: number | null;
}

async function get<T>(
  { endpoint, key }: Server,
  path: string,
  schema: z.ZodMiniType<T>,
  body?: object,
): Promise<T | undefined> {
  try {
    const response = await fetch(new URL(path, endpoint.replace(/\/*$/, "/")), {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: key ? { authorization: `Bearer ${key}` } : {},
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return schema.parse(await response.json());
  } catch {
    return undefined;
  }
}

/** `undefined` if it gives no list. */
export async function listModels(server: Server): Promise<string[] | undefined> {
  return (await get(server, "models", LISTING))?.data.map(({ id }) => id);
}

/** The only model that a server has. Throws `NO_MODEL`. */
export async function soleModel(server: Server): Promise<string> {
  const [only, ...others] = (await listModels(server)) ?? [];
  if (only && others.length === 0) return only;
  throw new SurefootError("NO_MODEL", `${server.endpoint} ${only ? "has several models" : "gave no list of models"}.`, {
    hint: only
      ? `Name one with --model: ${[only, ...others].slice(0, 12).join(", ")}.`
      : "Check that the server is running, and that the URL ends in /v1. Or name the model with --model.",
  });
}

export async function declaredBy(server: Server, model: string): Promise<Declared> {
  const listed = (await get(server, "models", LISTING))?.data.find(({ id }) => id === model);
  const parameters = listed?.supported_parameters;
  const props = parameters ? undefined : await get(server, "../props", PROPS);
  const shown = parameters || props ? undefined : await get(server, "../api/show", SHOWN, { model });
  return {
    tools:
      (parameters ?? shown?.capabilities)?.includes("tools") ?? props?.chat_template_caps?.supports_tool_calls ?? null,
    structured: parameters?.includes("structured_outputs") ?? null,
    usage: null,
    context: props?.default_generation_settings.n_ctx ?? listed?.context_length ?? listed?.max_model_len ?? null,
  };
}
