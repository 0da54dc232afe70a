// Layers where nothing can be mounted.
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { isInside } from "@surefoot/common/internal";
import { systemPath } from "./scratch.js";

/** Launchers, and the files by which an editable Python install finds its source. */
const NAMES_A_PATH = /\/\.?bin\/[^/]+$|\.(pth|egg-link)$|\/__editable__[^/]*\.py$|\/pyvenv\.cfg$/;

/** On APFS, Btrfs and XFS the copy shares its blocks with the original. */
export async function copyFolder(from: string, to: string, env: object = {}): Promise<void> {
  mkdirSync(to, { recursive: true });
  const flags = process.platform === "darwin" ? ["-cRp"] : ["-RP", "--preserve=mode,timestamps", "--reflink=auto"];
  await promisify(execFile)("cp", [...flags, `${from}/.`, to], { env: { ...env, PATH: systemPath() } });
}

/** Makes what points into `from`, anywhere under `folder`, point into `to`. */
export function relocate(folder: string, from: string, to: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) relocate(path, from, to);
    else if (entry.isSymbolicLink()) {
      const target = readlinkSync(path);
      if (!isInside(target, from)) continue;
      rmSync(path);
      symlinkSync(to + target.slice(from.length), path);
    } else if (entry.isFile() && NAMES_A_PATH.test(path)) {
      const bytes = readFileSync(path);
      if (bytes.includes(from) && !bytes.includes(0)) writeFileSync(path, moved(bytes.toString(), from, to));
    }
  }
}

/** `text` with each mention of the folder `from` changed, but not those of a folder whose name only starts the same. */
export function moved(text: string, from: string, to: string): string {
  return text.split(from).reduce((done, rest) => done + (/^[\w.-]/.test(rest) ? from : to) + rest);
}
