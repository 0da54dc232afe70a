export const FOREMAN_MODES = ["off", "observe", "steer"] as const;
export const TIERS = ["off", "logged", "ordering", "routing"] as const;
export const BARRED_CHECKS = [
  "implementation_complete",
  "requirements_satisfied",
  "ready_to_finish",
  "tests_sufficient",
  "needs_verification",
  "worker_stuck",
  "work_off_track",
  "agents_md_drift",
  "needs_human",
  "documentation_sufficient",
  "decision-required",
] as const;

export interface ForemanSettings {
  /** In an agent's hooks, and in `task run`. */
  readonly mode: (typeof FOREMAN_MODES)[number];
  readonly inRuns: (typeof FOREMAN_MODES)[number];
  /** It looks after this many tool calls. */
  readonly every: number;
  readonly bars: { readonly [Check in (typeof BARRED_CHECKS)[number]]?: number };
}

/** Which model is asked is for the environment to say, so that no repository can send code to a server of its choosing. */
export interface JudgmentSettings {
  readonly deadlineSeconds: number;
  readonly sites: Readonly<Record<"brief" | "weakened-test" | "foreman" | "triage", (typeof TIERS)[number]>>;
}
