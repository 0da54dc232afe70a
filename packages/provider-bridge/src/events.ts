import type { ToolCall } from "@surefoot/common";

interface Origin {
  readonly conversation: string;
  /** Where the agent is, or for a tool, where it runs. */
  readonly cwd: string;
  /** Set inside a subagent, which has a window of its own. */
  readonly subagent: string | null;
}

/** What a command printed. */
export interface Output {
  /** As the model would get it, which the agent may have cut short. */
  readonly text: string;
  /** All of it, with its exit status, as far as the agent has kept them. This may read a file. */
  whole(): string;
}

export type Happening =
  | { readonly kind: "start" }
  /** The window has been summarised, or is about to be. */
  | { readonly kind: "compacted" }
  | { readonly kind: "prompt"; readonly text: string }
  | {
      readonly kind: "before-tool";
      readonly call: ToolCall;
      readonly id: string | null;
      /** Whether a failure's output could not be replaced afterwards, and piping it through a filter needs no approval. */
      readonly needsFilter?: () => boolean;
    }
  | {
      readonly kind: "after-tool";
      readonly call: ToolCall;
      readonly id: string | null;
      readonly failed: boolean;
      /** `null` if there is none that could be replaced. */
      readonly output: Output | null;
      /** What a failure said, where that is not in `output`. */
      readonly error?: string;
    }
  /** `waiting`: it has only paused, for work in the background. */
  | { readonly kind: "stop"; readonly waiting: boolean };

export type AgentEvent = Origin & Happening;

/** What to do about an event. No decision allows a call: that is for the user's own rules. */
export interface Decision {
  /** Before a tool, or at a stop: why it may not go ahead. */
  readonly refusal?: string;
  /** Before a tool: a shell command to run in place of the agent's. */
  readonly command?: string;
  /** After a tool: what the model gets in place of its output. */
  readonly output?: string;
  /** Before or after a tool: why the turn ends here. Only some agents' hooks can do that. */
  readonly halt?: string;
  /** For the model. */
  readonly context?: string;
  /** One line for the user. */
  readonly notice?: string;
}
