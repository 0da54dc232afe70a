export const REVIEW_POLICIES = ["none", "any", "other-vendor"] as const;

export const LIMIT_NAMES = ["minutes", "turns", "tokens", "dollars"] as const;

/** One that is left out is no limit. */
export type Limits = { readonly [Name in (typeof LIMIT_NAMES)[number]]?: number };

/** A worker, as the config or the command line describes one. */
export interface AgentSettings {
  readonly driver?: string;
  readonly model?: string;
  readonly argv?: readonly string[];
  readonly endpoint?: string;
  /** Who made its model, where the model's name does not say. */
  readonly vendor?: string;
}

export interface RunSettings {
  readonly attempts: number;
  /** A worker that prints nothing for this long has hung. */
  readonly silentSeconds: number;
  readonly review: (typeof REVIEW_POLICIES)[number];
  readonly task: Limits;
  readonly day: Limits;
  readonly agents: Readonly<Record<string, AgentSettings>>;
}

/** In dollars for a million tokens. A cache's rates are the input's unless they are given. */
export interface Price {
  readonly input: number;
  readonly output: number;
  readonly cacheRead?: number;
  readonly cacheWrite?: number;
  /** For writes that are kept for an hour. Default: twice the input's. */
  readonly cacheWriteLong?: number;
}
