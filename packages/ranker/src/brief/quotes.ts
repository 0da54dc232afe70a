import { redactSecrets } from "@surefoot/common";
import type { IndexView } from "@surefoot/indexer";
import type { Entry, Excerpt, Quote } from "./render.js";

/** Lines on each side of a region that are also searched for credentials, since a private key may start above it. */
const MARGIN = 120;

/** Reads the lines of regions. This is the only way that a file's text enters a brief. */
export async function quoter(
  view: IndexView,
  entries: readonly Entry[],
): Promise<(excerpt: Excerpt) => Quote | undefined> {
  const texts = await view.texts(entries.map(({ file }) => file));
  const files = new Map(entries.map((entry, at) => [entry, texts[at]?.split("\n")]));
  return (excerpt) => {
    const { entry, start, end } = excerpt;
    const all = files.get(entry);
    if (!all) return undefined;
    const from = Math.max(0, start - 1 - MARGIN);
    const lines = redactSecrets(all.slice(from, end + MARGIN).join("\n")).split("\n");
    return { ...excerpt, lines: lines.slice(start - 1 - from, end - from) };
  };
}
