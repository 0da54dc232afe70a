import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "@surefoot/contract/internal";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";

/** For a model that has not been measured. */
const DEFAULT_PACKET = 32_000;

/** What `models` has measured of one model at one endpoint. */
export interface Profile {
  /** The most tokens that the native worker sends at once. */
  readonly packet?: number;
  readonly [measure: string]: unknown;
}

interface Named {
  readonly endpoint?: string;
  readonly model?: string;
}

function pathOf(data: string, { endpoint = "", model }: Named): string {
  return join(data, "profiles", `${digest([endpoint.replace(/\/+$/, ""), model]).slice(0, 16)}.json`);
}

function readProfile(path: string): Profile {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** Adds to what is there, and gives the file's path. */
export function writeProfile(data: string, { endpoint, model }: Required<Named>, more: Profile): string {
  const path = pathOf(data, { endpoint, model });
  writeWhole(path, JSON.stringify({ ...readProfile(path), endpoint, model, ...more }, null, 2));
  return path;
}

export function packetOf(data: string, named: Named): number {
  return named.endpoint ? (readProfile(pathOf(data, named)).packet ?? DEFAULT_PACKET) : Infinity;
}
