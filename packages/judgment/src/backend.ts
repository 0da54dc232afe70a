import type { Question } from "./questions.js";

export type Failure =
  "unauthorized" | "not-found" | "bad-request" | "too-large" | "rate-limited" | "unavailable" | "deadline" | "invalid";

export type State = Readonly<Record<string, unknown>>;

export interface Reply {
  /** The model that answered, which need not be the one that was asked for. */
  readonly model: unknown;
  readonly requestId?: string | null;
  /** By question: the probability of yes, or that of each label or level. They are checked by the caller. */
  readonly answers: Readonly<Record<string, unknown>>;
  readonly tokens: { readonly input: unknown; readonly output: unknown };
}

export interface Backend {
  /** With `model`, it says whose answers may be reused. It holds no key. */
  readonly url: string;
  readonly model: string;
  /** What it throws counts as `unavailable`. */
  ask(state: State, questions: Readonly<Record<string, Question>>, signal: AbortSignal): Promise<Reply | Failure>;
}

/** An error's body may echo the input, and so goes no further than this. */
export function failureOf(status: number, isTooLarge: boolean): Failure {
  if (status === 429) return "rate-limited";
  if (status === 408 || status >= 500) return "unavailable";
  if (status === 401 || status === 403) return "unauthorized";
  return status === 404 ? "not-found" : status === 413 || isTooLarge ? "too-large" : "bad-request";
}
