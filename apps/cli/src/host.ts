import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Host } from "@surefoot/hooks/hook";
import { defaultDataFolder } from "@surefoot/workspace/internal/data-folder";

export function hostOf(data = process.env.SUREFOOT_DATA): Host {
  const self = [process.execPath, realpathSync.native(process.argv[1] ?? "")];
  return { self, data: resolve(data || defaultDataFolder()), home: homedir(), env: process.env };
}
