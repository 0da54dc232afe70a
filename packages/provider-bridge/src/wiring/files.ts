// A settings file, and the parts of ours that belong in it.
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import type { Part, ReadSettings } from "../adapter.js";
import { BOM, type Editor, fromBytes } from "./editor.js";
import { jsonEditor } from "./json.js";
import { markedEditor, tomlEditor, wholeEditor } from "./texts.js";

const MAX_BYTES = 32 * 2 ** 20;

/** Where a path leads, also if the file, or the target of a link, does not exist yet. */
export function realPathOf(path: string, depth = 0): string {
  if (existsSync(path)) return realpathSync.native(path);
  const own = join(realPathOf(dirname(path)), basename(path));
  const isLink =
    existsSync(dirname(own)) && statSync(dirname(own)).isDirectory() && lstatSync(own, { throwIfNoEntry: false });
  return isLink && depth < 10 ? realPathOf(resolve(dirname(own), readlinkSync(own)), depth + 1) : own;
}

/** One character for each byte, or `null` if there is no such file. */
export function readBytes(path: string): string | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error("it is not a file of at most 32 MiB");
  const text = readFileSync(path, "latin1");
  if (text.includes("\0")) throw new Error("it is binary, or saved as UTF-16");
  return text;
}

/** The editor for a part. It works on what follows a byte order mark. */
export function editorOf(part: Part): Editor {
  const editor =
    part.format === "json"
      ? jsonEditor(part)
      : part.format === "toml"
        ? tomlEditor(part)
        : (part.format === "whole" ? wholeEditor : markedEditor)(part);
  const markOf = (text: string): string => (text.startsWith(BOM) ? BOM : "");
  const body = (text: string): string => text.slice(markOf(text).length);
  return {
    state: (text) => editor.state(body(text)),
    add: (text) => markOf(text) + editor.add(body(text)),
    remove: (text) => markOf(text) + editor.remove(body(text)),
  };
}

export const readSettings: ReadSettings = (path) => {
  try {
    const text = fromBytes(readBytes(path) ?? "").replace(/^\ufeff/, "");
    return path.endsWith(".toml") ? parseToml(text) : parseJsonc(text);
  } catch {
    return undefined;
  }
};
