import { createHash } from "node:crypto";
import type { Backend, Failure, Reply, State } from "./backend.js";
import { type Answer, answerTo, isAskable, type Question } from "./questions.js";
import { fitted, redacted } from "./state.js";

/** Questions are judged apart from each other, so ask together all that share a state. */
export interface Inquiry {
  readonly state: State;
  readonly questions: Readonly<Record<string, Question>>;
}

export interface Opinion {
  readonly kind: "opinion";
  /** A question whose answer was missing or impossible has none. */
  readonly answers: Readonly<Record<string, Answer | undefined>>;
  /** The one that answered. */
  readonly model: string | null;
  readonly requestId: string | null;
  readonly tokens: { readonly input: number | null; readonly output: number | null };
  /** A digest of the back end and the inquiry. */
  readonly key: string;
  readonly cached: boolean;
}

export interface NoOpinion {
  readonly kind: "none";
  readonly why: Failure;
}

export interface Cache {
  get(key: string): Opinion | undefined;
  /** `sent` is redacted. */
  set(key: string, opinion: Opinion, sent: Inquiry): void;
}

export interface ConsultOptions {
  /** For all of it, retries included. Default: 10,000. */
  readonly deadlineMs?: number;
  /** The most JSON to send as the state. Default: 24,000, which is under Jev's 32,000 tokens whatever it holds. */
  readonly maxStateBytes?: number;
  readonly cache?: Cache;
}

/** Redacts, cuts and asks. It never throws or outlasts its deadline: any failure is no opinion. */
export async function consult(
  backend: Backend,
  inquiry: Inquiry,
  options: ConsultOptions = {},
): Promise<Opinion | NoOpinion> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), options.deadlineMs ?? 10_000);
  const deadline = new Promise<Failure>((resolve) => late.signal.addEventListener("abort", () => resolve("deadline")));
  const asking = ask(backend, inquiry, options, late.signal).catch((): Failure => "unavailable");
  const result = await Promise.race([deadline, asking]).finally(() => clearTimeout(timer));
  return typeof result === "string" ? { kind: "none", why: result } : result;
}

async function ask(
  backend: Backend,
  given: Inquiry,
  { maxStateBytes = 24_000, cache }: ConsultOptions,
  signal: AbortSignal,
): Promise<Opinion | Failure> {
  const { state: whole, questions } = redacted(given, maxStateBytes);
  const all = Object.values(questions);
  if (all.length === 0 || !all.every(isAskable)) return "bad-request";
  let state = fitted(whole, maxStateBytes);
  if (!state) return "too-large";
  const key = createHash("sha256")
    .update(JSON.stringify([backend.url, backend.model, state, questions]))
    .digest("hex");
  const known = cache?.get(key);
  if (known) return { ...known, cached: true };
  let reply = await backend.ask(state, questions, signal);
  if (reply === "too-large") {
    state = fitted(state, Buffer.byteLength(JSON.stringify(state)) / 2);
    if (!state) return reply;
    reply = await backend.ask(state, questions, signal);
  }
  const opinion = typeof reply === "string" ? reply : opinionIn(reply, questions, key);
  if (typeof opinion !== "string") cache?.set(key, opinion, { state, questions });
  return opinion;
}

function opinionIn(
  { model, requestId, answers: given, tokens }: Reply,
  questions: Inquiry["questions"],
  key: string,
): Opinion | Failure {
  const answers = Object.entries(questions).map(([name, question]) => [name, answerTo(question, given[name])] as const);
  if (!answers.some(([, answer]) => answer)) return "invalid";
  const text = (value: unknown): string | null => (typeof value === "string" ? value.slice(0, 200) : null);
  const count = (value: unknown): number | null =>
    Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : null;
  return {
    ...{ kind: "opinion", answers: Object.fromEntries(answers), key, cached: false },
    ...{
      model: text(model),
      requestId: text(requestId),
      tokens: { input: count(tokens.input), output: count(tokens.output) },
    },
  };
}
