// Which changed files are this conversation's. The user and other conversations write to the same checkout.
import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Entry, only } from "../state/conversation.js";

/** A file system's clock runs a tick behind. */
const SLACK_MS = 15;

export function mayHaveWritten(entries: readonly Entry[]): boolean {
  return only(entries, "call", "done").some(({ writes, opaque }) => opaque || writes.length > 0);
}

export function namedBy(entries: readonly Entry[]): string[] {
  return [...new Set(only(entries, "call", "done").flatMap(({ writes }) => writes))];
}

/** The times at which it had a command running that could write anywhere. One that was not seen to end runs until a stop. */
function busySpans(entries: readonly Entry[]): [from: number, to: number][] {
  const spans: [number, number][] = [];
  const open = new Map<string, [number, number]>();
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "stop" && entry.outcome !== "waiting") {
      for (const span of open.values()) span[1] = entry.at;
      open.clear();
    }
    if ((entry.kind !== "call" && entry.kind !== "done") || !entry.opaque) continue;
    const known = open.get(entry.key);
    const span = known ?? [entry.kind === "call" ? entry.at : (entries[index - 1]?.at ?? 0), Infinity];
    if (!known) spans.push(span);
    open.set(entry.key, span);
    if (entry.kind === "done" && !entry.background) {
      span[1] = entry.at;
      open.delete(entry.key);
    }
  }
  return spans;
}

/** When a file was last written or, by its folder's time, removed. */
function changedAt(path: string): number {
  return existsSync(path) || dirname(path) === path ? lstatSync(path).ctimeMs : changedAt(dirname(path));
}

/** A path is its own if it named it in a write, or if it changed while a command of its own ran and no neighbour named it. */
export function ownPaths(
  root: string,
  changed: readonly string[],
  entries: readonly Entry[],
  neighbours: readonly (readonly Entry[])[],
): string[] {
  const since = entries[0]?.at ?? 0;
  const covers = (names: readonly string[]): ((path: string) => boolean) => {
    const all = new Set(names);
    const check = (path: string): boolean => all.has(path) || (path.includes("/") && check(dirname(path)));
    return check;
  };
  const isNamed = covers([...namedBy(entries), ...only(entries, "stop").flatMap(({ own }) => own)]);
  const isOthers = covers(namedBy(neighbours.flat().filter(({ at }) => at >= since)));
  const spans = busySpans(entries);
  const isInSpan = (time: number): boolean =>
    spans.some(([from, to]) => time >= from - SLACK_MS && time <= to + SLACK_MS);
  // A folder's time is that of its last change, which may be later than the removal.
  const isRemovedSince = (path: string): boolean =>
    !existsSync(path) && spans.some(([from]) => changedAt(path) >= from - SLACK_MS);
  return changed.filter(
    (path) =>
      isNamed(path) || (!isOthers(path) && (isInSpan(changedAt(join(root, path))) || isRemovedSince(join(root, path)))),
  );
}
