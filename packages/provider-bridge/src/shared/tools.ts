// The agents' tools differ mostly in how their arguments are spelled.
import type { ToolCall } from "@surefoot/common";
import { editsOfPatch } from "@surefoot/common/internal";
import { countIn, field, listIn, textIn } from "./payload.js";

/** Makes a call of a tool's arguments, unless they lack what it needs. */
export type Tool = (input: unknown) => ToolCall | undefined;

const PATH = ["file_path", "filePath", "path", "notebook_path", "absolute_path"];
const REMOVED = ["old_string", "oldString", "old_str", "oldText"];
const ADDED = ["new_string", "newString", "new_str", "newText", "new_source"];

export const shell: Tool = (input) => {
  const command = textIn(input, "command");
  const background = ["run_in_background", "is_background", "detach"].some((key) => field(input, key) === true);
  const cwd = textIn(input, "dir_path", "workdir", "working_directory");
  return command === undefined
    ? undefined
    : { kind: "shell", command, cwd, background: background || field(input, "mode") === "async" };
};

export const read: Tool = (input) => {
  const path = textIn(input, ...PATH);
  const range = field(input, "view_range");
  const start = countIn(input, "offset") ?? countIn(input, "start_line") ?? countIn(range, 0);
  const end = countIn(input, "end_line") ?? countIn(range, 1);
  const isInsisted = field(input, "allow_large") === true || field(input, "forceReadLargeFiles") === true;
  const count = countIn(input, "limit") ?? (end ? end - (start ?? 1) + 1 : isInsisted ? 2 ** 31 : undefined);
  return path ? { kind: "read", path, start, count } : undefined;
};

export const write: Tool = (input) => {
  const path = textIn(input, ...PATH);
  return path
    ? { kind: "write", edits: [{ path, how: "replace", added: textIn(input, "content", "file_text") }] }
    : undefined;
};

export const remove: Tool = (input) => {
  const path = textIn(input, ...PATH);
  return path ? { kind: "write", edits: [{ path, how: "remove" }] } : undefined;
};

export const edit: Tool = (input) => {
  const path = textIn(input, ...PATH);
  const all = (keys: string[]): string =>
    [input, ...listIn(input, "edits")].map((one) => textIn(one, ...keys) ?? "").join("");
  return path
    ? { kind: "write", edits: [{ path, how: "patch", removed: all(REMOVED), added: all(ADDED) }] }
    : undefined;
};

export const patch: Tool = (input) => {
  const text = typeof input === "string" ? input : textIn(input, "command", "patchText", "input", "patch");
  return text ? { kind: "write", edits: editsOfPatch(text) } : undefined;
};

/** `usually` is what it shows when its arguments do not say. */
export function search(usually: "lines" | "names"): Tool {
  return (input) => {
    const pattern = textIn(input, "pattern");
    const mode = textIn(input, "output_mode") ?? (field(input, "names_only") === true ? "names" : undefined);
    const limit = ["head_limit", "limit", "total_max_matches", "max_matches_per_file"]
      .map((key) => countIn(input, key))
      .find(Boolean);
    const shows = mode === undefined ? usually : mode === "content" ? "lines" : "names";
    const glob = textIn(input, "glob", "include", "include_pattern");
    return pattern === undefined ? undefined : { kind: "search", pattern, path: placeOf(input), glob, shows, limit };
  };
}

export const glob: Tool = (input) => {
  const pattern = textIn(input, "pattern");
  return pattern && !countIn(input, "limit") ? { kind: "glob", pattern, path: placeOf(input) } : undefined;
};

function placeOf(input: unknown): string | undefined {
  return textIn(input, "path", "dir_path", "paths") ?? listIn(input, "paths").find((one) => typeof one === "string");
}

/** A tool that is not listed does nothing to files, unless it is an MCP server's and its name says so. */
export function callOf(tools: Readonly<Record<string, Tool>>, name = "", input: unknown): ToolCall {
  const served = /[_-]read_(text_)?file$/.test(name) ? read : /[_-](write|edit)_file$/.test(name) ? edit : undefined;
  const tool = Object.hasOwn(tools, name) ? tools[name] : served;
  const mayWrite =
    /[_-](write|edit|create|replace|insert|rename|move|delete|apply|exec|run)/i.test(name) &&
    !name.includes("surefoot");
  return tool?.(input) ?? { kind: "other", mayWrite };
}
