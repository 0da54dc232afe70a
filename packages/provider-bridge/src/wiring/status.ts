import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Adapter, Obstacle, Part, Places, Scope } from "../adapter.js";
import type { Editor } from "./editor.js";
import { editorOf, readBytes, readSettings } from "./files.js";

export type PartState = ReturnType<Editor["state"]> | "unreadable";

/** How one agent is wired in one scope. */
export interface Wiring {
  readonly scope: Scope;
  readonly parts: readonly (Pick<Part, "role" | "path"> & { readonly state: PartState })[];
  readonly obstacles: readonly Obstacle[];
}

/** Whether the agent is installed, or has been used here. Nothing is run to find out. */
export function isDetected(adapter: Adapter, places: Places): boolean {
  const folders = (places.env.PATH ?? "").split(delimiter).filter(Boolean);
  const programs = folders.flatMap((folder) => adapter.programs.map((name) => join(folder, name)));
  return [...programs, ...adapter.folders(places)].some((path) => existsSync(path));
}

/** Each scope in which the agent has Surefoot's hooks. */
export async function wiringsOf(adapter: Adapter, places: Places): Promise<Wiring[]> {
  const wirings: Wiring[] = [];
  for (const scope of ["project", "local", "user"] as const) {
    const parts = adapter
      .parts(scope, places)
      .map((part) => ({ role: part.role, path: part.path, state: stateOf(part) }));
    if (parts.some(({ role, state }) => role === "hooks" && state !== "absent"))
      wirings.push({ scope, parts, obstacles: (await adapter.obstacles?.(scope, places, readSettings)) ?? [] });
  }
  return wirings;
}

function stateOf(part: Part): PartState {
  let text = "";
  try {
    text = readBytes(part.path) ?? "";
    return editorOf(part).state(text);
  } catch {
    return text.includes("surefoot") ? "unreadable" : "absent";
  }
}
