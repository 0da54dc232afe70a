// Reports of earlier runs, for the console.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import type { CampaignReport } from "./campaign/report.js";
import type { LocateReport } from "./locate/locate.js";

export type SavedRun = {
  readonly id: string;
  readonly at: string;
  /** The campaign, or the folder that it was run in. */
  readonly subject: string;
  /** What the command printed. */
  readonly text: string;
} & (
  | { readonly kind: "campaign"; readonly report: CampaignReport }
  | { readonly kind: "locate"; readonly report: LocateReport }
  | { readonly kind: "fit" | "speed" | "judges" | "replay" | "hooks" | "commands" | "sieve"; readonly report: object }
);

const folderIn = (data: string): string => join(data, "bench/saved");

/** A campaign's report takes the place of its last one. */
export function saveRun(
  data: string,
  run: Pick<SavedRun, "subject" | "text"> & { kind: string; report: object },
): void {
  const at = new Date().toISOString();
  const id = `${run.kind}-${run.kind === "campaign" ? run.subject : at.replace(/\D/g, "")}`;
  const path = join(folderIn(data), `${id}.json`);
  writeWhole(path, JSON.stringify({ id, at, ...run }), { flush: true });
}

/** Changes whenever one is saved. */
export function savedStamp(data: string): number | undefined {
  return statSync(folderIn(data), { throwIfNoEntry: false })?.mtimeMs;
}

/** Their ids, the newest first. */
export function savedRuns(data: string): string[] {
  const folder = folderIn(data);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) =>
      name.endsWith(".json") ? { id: name.slice(0, -5), time: statSync(join(folder, name)).mtimeMs } : [],
    )
    .sort((a, b) => b.time - a.time)
    .map(({ id }) => id);
}

export function savedRun(data: string, id: string): SavedRun | undefined {
  const path = join(folderIn(data), `${id}.json`);
  return /^\w[\w.-]*$/.test(id) && existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}
