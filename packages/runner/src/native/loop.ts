import { estimateTokens } from "@surefoot/common";
import type { DriverEvent, Ending } from "@surefoot/provider-bridge/drivers";
import { prettifyError, ZodError } from "zod";
import { call, type Endpoint, type Reply } from "../models/endpoint.js";
import { pack, type Turn } from "./packet.js";
import type { Tool } from "./tools.js";

const MAX_MALFORMED = 4;
const MAX_TOO_LARGE = 3;
/** What the tools' descriptions take. */
const OVERHEAD = 500;

export interface Loop {
  readonly endpoint: Endpoint;
  readonly tools: Readonly<Record<string, Tool>>;
  /** The most tokens to send at once. */
  readonly packet: number;
  readonly signal: AbortSignal;
  /** Messages that have come since the last call. */
  steers(): string[];
  /** Whether another call may be paid for. */
  mayCall(): Promise<boolean>;
  emit(event: DriverEvent): void;
  /** For the recording, and as a sign of life. */
  trace(traffic: object): void;
}

/** Calls the model, and the tools that it asks for, until it asks for none. The budget is what bounds it. */
export async function loop(prompt: string, on: Loop): Promise<{ ending: Ending; message: string }> {
  const { endpoint, signal, emit } = on;
  const tools = Object.fromEntries(
    Object.entries(on.tools).map(([name, { description, inputSchema }]) => [name, { description, inputSchema }]),
  );
  const turns: Turn[] = [];
  let [packet, malformed, tooLarge] = [on.packet, 0, 0];
  while (!signal.aborted) {
    if (!(await on.mayCall())) return { ending: "over-budget", message: "" };
    const messages = pack(prompt, turns, packet - OVERHEAD);
    const sent = estimateTokens(JSON.stringify(messages)) + OVERHEAD;
    on.trace({ request: messages.slice(turns.length > 0 ? -2 : 0) });
    const reply = await call(endpoint, { messages, tools, signal, onPiece: () => on.trace({}) });
    on.trace({ reply });
    if ("ending" in reply) {
      if (!reply.isTooLarge || ++tooLarge > MAX_TOO_LARGE || turns.length < 2) return reply;
      packet = Math.floor(Math.min(packet, sent) * 0.6);
      emit({ kind: "warning", message: `The request was too large, so packets are now ${packet} tokens.` });
      continue;
    }
    const guess = {
      input: sent,
      output: estimateTokens(JSON.stringify([reply.text, reply.calls])),
      cacheRead: 0,
      cacheWrite: 0,
    };
    if (reply.text.trim()) emit({ kind: "text", text: reply.text.trim() });
    emit({
      kind: "usage",
      model: endpoint.model,
      calls: 1,
      dollars: null,
      ...(reply.tokens ? { tokens: reply.tokens } : { tokens: guess, estimated: true }),
    });

    const calls: (Turn["calls"][number] & { isMalformed: boolean })[] = [];
    for (const asked of reply.calls) if (!signal.aborted) calls.push(await use(asked, on, packet));
    const told = on.steers();
    if (reply.calls.length + told.length === 0)
      return reply.isCutShort
        ? { ending: "cut-off", message: "The answer ran into the model's limit on length." }
        : { ending: "finished", message: "" };
    malformed = calls.length > 0 && calls.every(({ isMalformed }) => isMalformed) ? malformed + 1 : 0;
    if (malformed >= MAX_MALFORMED) return { ending: "malformed", message: calls[0]?.output ?? "" };
    turns.push({ text: reply.text, calls: calls.map(({ isMalformed: _, ...call }) => call), told });
  }
  return { ending: "cancelled", message: "" };
}

async function use({ id, name, input }: Reply["calls"][number], { tools, emit, signal }: Loop, packet: number) {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  let [output, failed, isMalformed] = ["", false, true];
  try {
    if (!tool) throw new Error(`There is no tool ${name}. The tools are ${Object.keys(tools).join(", ")}.`);
    const { call, run } = tool.prepare(input);
    isMalformed = false;
    emit({ kind: "tool", id, name, call });
    output = await run(signal);
  } catch (error) {
    if (isMalformed) emit({ kind: "tool", id, name, call: { kind: "other", mayWrite: false } });
    failed = true;
    output =
      error instanceof ZodError
        ? `The arguments must be a JSON object that fits the tool.\n${prettifyError(error)}`
        : (error as Error).message;
  }
  // About a third of the packet.
  if (output.length > packet)
    output = `${output.slice(0, packet / 2)}\n(Some is left out here. Ask for less.)\n${output.slice(-packet / 2)}`;
  emit({ kind: "tool-end", id, failed, output });
  // Servers refuse a conversation in which a call's arguments are no object.
  return { id, name, input: typeof input === "object" && input ? input : {}, output, isMalformed };
}
