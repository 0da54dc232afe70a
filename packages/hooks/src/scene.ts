import type { Adapter, AgentEvent, Places } from "@surefoot/provider-bridge";
import type { GuardMode } from "@surefoot/workspace";
import type { Conversation } from "./state/conversation.js";
import type { Place } from "./state/place.js";

/** The Surefoot that is running, and who runs it. */
export interface Host {
  /** The argv that starts it again. */
  readonly self: readonly string[];
  /** The data folder of all repositories. */
  readonly data: string;
  readonly home: string;
  readonly env: Places["env"];
}

/** Loads later.ts. The caller does that, since code that was loaded from V8's cache cannot import. */
export type Later = () => Promise<typeof import("./later.js")>;

/** One event, and all that is known around it. */
export interface Scene<Kind extends AgentEvent["kind"] = AgentEvent["kind"]> {
  readonly host: Host;
  readonly adapter: Adapter;
  readonly event: AgentEvent & { readonly kind: Kind };
  readonly place: Place;
  readonly mode: GuardMode;
  readonly conversation: Conversation;
  readonly later: Later;
}

export function modeOf({ config }: Place, env: Host["env"]): GuardMode {
  const modes: GuardMode[] = ["off", "observe", "standard", "strict"];
  return modes.find((mode) => mode === env.SUREFOOT_GUARD?.trim().toLowerCase()) ?? config.guard.mode;
}

/** A conversation of this name leaves no record. `doctor` uses it. */
export const PROBE = "surefoot-doctor";

/** The variable that a run's own launcher sets. */
export const RUN_HOOK = "SUREFOOT_RUN_HOOK";
