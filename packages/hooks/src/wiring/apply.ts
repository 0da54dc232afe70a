import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { FileChange } from "@surefoot/provider-bridge/wiring";
import type { Host } from "../scene.js";
import { readRegister, registerPath, writeRegister } from "./register.js";

function missingAbove(path: string): string[] {
  return existsSync(dirname(path)) ? [] : [dirname(path), ...missingAbove(dirname(path))];
}

/** Every file is checked before any is written, and the receipts are written before the files. */
export function applyChanges(changes: readonly FileChange[], host: Host, root?: string): void {
  for (const path of [registerPath(host), ...changes.map(({ path }) => path)]) checkWritable(path);
  const register = readRegister(host);
  if (root && !register.roots.includes(root)) register.roots.push(root);
  for (const { path, receipt, content } of changes) {
    if (receipt) register.receipts[path] = receipt;
    if (content) register.folders = [...new Set([...register.folders, ...missingAbove(path)])];
  }
  if (root || changes.some(({ receipt }) => receipt)) writeRegister(host, register);
  for (const { path, content } of changes) content ? replace(path, content) : rmSync(path, { force: true });
  for (const { path } of changes.filter(({ content }) => !content)) {
    // In a clone that was wired elsewhere, only a folder of our own name is known to be ours.
    const isOurs = (folder: string): boolean =>
      register.folders.includes(folder) || folder.endsWith("/skills/surefoot");
    for (
      let folder = dirname(path);
      isOurs(folder) && existsSync(folder) && readdirSync(folder).length === 0;
      folder = dirname(folder)
    )
      rmdirSync(folder);
  }
}

function checkWritable(path: string): void {
  try {
    accessSync(dirname(missingAbove(path).at(-1) ?? path), constants.W_OK);
    if (!statSync(dirname(missingAbove(path).at(-1) ?? path)).isDirectory()) throw new Error("A file is in the way.");
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (cause) {
    throw new SurefootError("UNWRITABLE_FILE", `Cannot write ${path}.`, {
      hint: "Make it and its folder writable. Nothing has been changed.",
      cause,
    });
  }
}

/** An agent that reads the file meanwhile gets the old one or the new one. */
function replace(path: string, content: Uint8Array): void {
  const draft = `${path}.surefoot-${process.pid}`;
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content, { mode, flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
