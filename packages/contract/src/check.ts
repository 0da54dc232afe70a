import { shellWord } from "@surefoot/common/internal";
import type { CheckKind, Level, Needs } from "@surefoot/workspace";
import { LEVELS } from "@surefoot/workspace/internal";

export type Ecosystem = "javascript" | "python" | "go" | "cargo" | "maven" | "make" | "declared";

/** One command whose result counts. */
export interface Check {
  readonly id: string;
  readonly kind: CheckKind;
  /** The lowest level that runs it. */
  readonly level: Level;
  readonly argv: readonly string[];
  /** Relative to the root, which is `.`. */
  readonly cwd: string;
  /** Where in the base it was found. */
  readonly why: string;
  readonly ecosystem: Ecosystem;
  readonly needs: Needs;
  readonly set: Readonly<Record<string, string>>;
  /** Checks that have to run first, for what they build. */
  readonly after?: readonly string[];
  /** A pattern, from `cwd`, for the JUnit XML or TAP files that it writes. */
  readonly report?: string;
  /** It fails by naming files: those that it prints, or those that it changes. */
  readonly lists?: "printed" | "changed";
  readonly fix?: readonly string[];
  readonly up?: readonly string[];
  readonly down?: readonly string[];
  readonly timeoutSeconds?: number;
  /** It was inferred from a tool's settings, and is left out if that tool is not installed. */
  readonly optional?: boolean;
  /** Its project lies inside another, whose tests may already reach it. It runs only if it changed and they do not. */
  readonly nested?: boolean;
  /** For a hidden check: files to write over the tree, and text that its output must hold. That output is not kept. */
  readonly hidden?: { readonly files: Readonly<Record<string, string>>; readonly expectOutput?: string };
}

export const NO_NEEDS: Needs = { env: [], files: [], ports: [], services: [] };

export const LEVEL_OF: Record<CheckKind, Level> = {
  build: "low",
  test: "standard",
  integration: "standard",
  types: "standard",
  format: "standard",
  generator: "standard",
  lint: "high",
  race: "high",
  extra: "high",
};

export function meetsLevel(level: Level, required: Level): boolean {
  return LEVELS.indexOf(level) >= LEVELS.indexOf(required);
}

export function runsTests({ kind }: Pick<Check, "kind">): boolean {
  return kind === "test" || kind === "integration" || kind === "race";
}

/** A command as a person would type it. */
export function spell(argv: readonly string[], cwd = "."): string {
  return `${cwd === "." ? "" : `cd ${shellWord(cwd)} && `}${argv.map(shellWord).join(" ")}`;
}
