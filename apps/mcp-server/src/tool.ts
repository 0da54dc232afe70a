import type { Finder } from "@surefoot/ranker/finder";
import type { Workspace } from "@surefoot/workspace";
import type * as z from "zod/mini";

/** One call of a tool. */
export interface Call {
  readonly workspace: Workspace;
  /** The repository's index, which stays open on a thread of its own. */
  finder(): Finder;
  /** The client's name for itself. */
  readonly client: string;
  readonly signal: AbortSignal;
  progress(message: string): void;
}

export interface Tool<Shape extends z.core.$ZodShape = z.core.$ZodShape> {
  readonly name: string;
  /** Every request to the model carries this, so each word has to earn its place. */
  readonly description: string;
  /** Whether it leaves the journal as it is. None writes to the project. */
  readonly isReadOnly: boolean;
  readonly input: Shape;
  run(input: z.infer<z.ZodMiniObject<Shape>>, call: Call): Promise<string>;
}

export function tool<Shape extends z.core.$ZodShape>(spec: Tool<Shape>): Tool {
  return spec as Tool;
}
