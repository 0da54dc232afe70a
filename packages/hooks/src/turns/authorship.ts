// Which changed files a conversation's calls account for. The user and other conversations write to the same checkout.
import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Entry, only } from "../state/conversation.js";

type Span = [from: number, to: number];

/** A file system's clock runs a tick behind. */
const SLACK_MS = 15;

export function mayHaveWritten(entries: readonly Entry[]): boolean {
  return only(entries, "call", "done").some(({ writes, opaque }) => opaque || writes.length > 0);
}

/** Whether a write named this path, or a folder above it. */
export function namedBy(entries: readonly Entry[]): (path: string) => boolean {
  const names = new Set(only(entries, "call", "done").flatMap(({ writes }) => writes));
  const isNamed = (path: string): boolean => names.has(path) || (path.includes("/") && isNamed(dirname(path)));
  return isNamed;
}

/** The times at which a command was running that could write anywhere. None outlasts its turn. */
function busySpans(entries: readonly Entry[]): Span[] {
  const spans: Span[] = [];
  const open = new Map<string, { span: Span; isRunning: boolean }>();
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "stop" || entry.kind === "prompt") {
      // A call that the user answers with a prompt is one that they declined.
      for (const { span, isRunning } of open.values())
        span[1] = isRunning || entry.kind === "stop" ? entry.at : -Infinity;
      open.clear();
    }
    if ((entry.kind !== "call" && entry.kind !== "done") || !entry.opaque) continue;
    const span = open.get(entry.key)?.span ?? [
      entry.kind === "call" ? entry.at : (entries[index - 1]?.at ?? 0),
      Infinity,
    ];
    if (!open.has(entry.key)) spans.push(span);
    open.set(entry.key, { span, isRunning: entry.kind === "done" });
    if (entry.kind === "done" && !entry.background) {
      span[1] = entry.at;
      open.delete(entry.key);
    }
  }
  return spans.filter(([from, to]) => from <= to);
}

/** When a file was last written or, by its folder's time, removed. */
function changedAt(path: string): number {
  return existsSync(path) || dirname(path) === path ? lstatSync(path).ctimeMs : changedAt(dirname(path));
}

/**
 * Whether a path changed while one of these commands ran. If a neighbour named it, or had a shorter command running
 * then, it is more likely theirs.
 */
export function changedDuring(
  root: string,
  entries: readonly Entry[],
  neighbours: readonly (readonly Entry[])[],
): (path: string) => boolean {
  const isOthers = namedBy(neighbours.flat().filter(({ at }) => at >= (entries[0]?.at ?? 0)));
  const [own, others] = [busySpans(entries), neighbours.flatMap(busySpans)];
  const shortest = (spans: readonly Span[], time: number): number =>
    Math.min(
      ...spans.flatMap(([from, to]) =>
        time >= from - SLACK_MS && time <= to + SLACK_MS ? Math.min(to, Date.now()) - from : [],
      ),
    );
  return (path) => {
    const time = changedAt(join(root, path));
    // A folder's time is that of its last change, which may be later than the removal.
    const isRemovedSince = !existsSync(join(root, path)) && own.some(([from]) => time >= from - SLACK_MS);
    return !isOthers(path) && (isRemovedSince || shortest(own, time) < shortest(others, time));
  };
}
