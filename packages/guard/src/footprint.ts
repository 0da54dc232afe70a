import type { FileEdit, ToolCall } from "@surefoot/common";
import { type Content, contentOfFile, LISTING } from "./content.js";
import { resolvePath } from "./paths.js";
import { searchFiles } from "./shell/programs/search.js";
import { walkScript } from "./shell/walk.js";
import type { Surroundings } from "./surroundings.js";

/** What a call would do, as far as its text shows. Paths are absolute. */
export interface Footprint {
  /** What reaches the agent's window. */
  readonly shown: readonly Content[];
  readonly writes: readonly FileEdit[];
  /** It runs something that may write to files that it does not name. */
  readonly opaque: boolean;
  /** Each program that it starts, with its arguments, once wrappers such as `env` and `npx` are taken off. */
  readonly runs: readonly (readonly string[])[];
  /** The variables that it sets. */
  readonly sets: readonly string[];
  /** It is one command, perhaps after a `cd`, whose output goes to the window as it is. */
  readonly plain: boolean;
  /** Some of it did not parse, or was too long or deep to follow. */
  readonly partial: boolean;
}

const NOTHING: Footprint = { shown: [], writes: [], opaque: false, runs: [], sets: [], plain: false, partial: false };

/** A tool gets the footprint of the shell command that does the same, so that both get one decision. */
export function footprintOf(call: ToolCall, around: Surroundings): Footprint {
  switch (call.kind) {
    case "shell":
      return walkScript(call.command, around);
    case "read": {
      const { start = 1, count } = call;
      const content = contentOfFile(resolvePath(call.path, around), around);
      const part = count ? `${start}-${start + count - 1}` : start > 1 ? `${start}-` : null;
      return { ...NOTHING, shown: [content.kind === "file" ? { ...content, part } : content] };
    }
    case "write":
      return { ...NOTHING, writes: call.edits.map((edit) => ({ ...edit, path: resolvePath(edit.path, around) })) };
    case "search": {
      if (call.shows === "names") return NOTHING;
      const files = call.path ? [resolvePath(call.path, around)] : [];
      const search = { files, globs: call.glob ? [call.glob] : [], isBounded: Boolean(call.limit) };
      return { ...NOTHING, shown: searchFiles(search, around) };
    }
    case "glob":
      return { ...NOTHING, shown: call.pattern.includes("**") ? [LISTING] : [] };
    default:
      return { ...NOTHING, opaque: call.mayWrite };
  }
}
