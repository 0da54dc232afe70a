// What is recorded of a tool call.
import { keyOf } from "@surefoot/common/internal";
import { type Footprint, localDisk } from "@surefoot/guard";
import type { Scene } from "../scene.js";
import { type Deed, type Entry, only } from "../state/conversation.js";
import { stampOf } from "../state/files.js";
import { fromRoot } from "./policy.js";

type ToolScene = Scene<"before-tool" | "after-tool">;

export function deedOf({ event, place }: ToolScene, { writes, opaque }: Footprint): Deed {
  const paths = writes.flatMap(
    ({ path }) => fromRoot(place, path) ?? fromRoot(place, localDisk.stat(path)?.real ?? "") ?? [],
  );
  return { key: event.id ?? keyOf(JSON.stringify(event.call)), writes: [...new Set(paths)].slice(0, 500), opaque };
}

/** Names one read of one state of a file, in one window. Tools cut long output differently, so the tool counts too. */
export function readKey({ event }: ToolScene, path: string, part: string | null): string {
  return keyOf(JSON.stringify([event.subagent, event.call.kind, path, part, stampOf(path)]));
}

/** Once a repeat has been denied, it is served if it is asked for again. So is any read after an edit was tried. */
export function isInWindow(entries: readonly Entry[], read: string, path: string | undefined): boolean {
  const last = only(entries, "window", "done", "denial", "call").findLast((entry) => {
    if (entry.kind === "window") return true;
    return (
      ("read" in entry && entry.read === read) ||
      ("writes" in entry && path !== undefined && entry.writes.includes(path))
    );
  });
  return last?.kind === "done" && last.read === read;
}
