// What has been wired on this machine, so that all of it can be undone.
import { join } from "node:path";
import type { Receipt } from "@surefoot/provider-bridge/wiring";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import type { Host } from "../scene.js";
import { readLines } from "../state/files.js";

export interface Register {
  /** The projects that have been wired. */
  roots: string[];
  /** By the file's path. */
  receipts: Record<string, Receipt>;
  /** Those that were made for our files, and go again once they are empty. */
  folders: string[];
}

export function registerPath({ home }: Host): string {
  return join(home, ".surefoot/wired.json");
}

export function readRegister(host: Host): Register {
  return { roots: [], receipts: {}, folders: [], ...readLines<Register>(registerPath(host))[0] };
}

export function writeRegister(host: Host, register: Register): void {
  writeWhole(registerPath(host), JSON.stringify(register));
}
