import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { Output } from "../events.js";

const MAX_BYTES = 16 * 2 ** 20;

export function outputOf(text: string | undefined, whole?: () => string | undefined): Output | null {
  return text === undefined ? null : { text, whole: () => whole?.() ?? text };
}

/** The end of a file that the agent has written, or `undefined` if it is not there. */
export function tailOf(path: string | undefined): string | undefined {
  const stats = path ? statSync(path, { throwIfNoEntry: false }) : undefined;
  if (!path || !stats?.isFile()) return undefined;
  const [file, bytes] = [openSync(path, "r"), Buffer.allocUnsafe(Math.min(stats.size, MAX_BYTES))];
  try {
    return bytes.toString("utf8", 0, readSync(file, bytes, 0, bytes.length, stats.size - bytes.length));
  } finally {
    closeSync(file);
  }
}

/** All of such a file, unless it is too long to go through. */
export function savedOutput(path: string | undefined): string | undefined {
  return path && (statSync(path, { throwIfNoEntry: false })?.size ?? 0) <= MAX_BYTES ? tailOf(path) : undefined;
}
