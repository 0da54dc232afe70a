import { redactSecrets } from "@surefoot/common";
import type { IndexView } from "@surefoot/indexer";
import type { Entry, Excerpt, Quote } from "./render.js";

/** Lines around a region are also searched for credentials. A private key may start this far above it. */
const KEY_MARGIN = 200;
const MARGIN = 5;

/** Reads the lines of regions. This is the only way that a file's text enters a brief. */
export async function quoter(
  view: IndexView,
  entries: readonly Entry[],
): Promise<(excerpt: Excerpt) => Quote | undefined> {
  const texts = await view.texts(entries.map(({ file }) => file));
  const files = new Map(entries.map((entry, at) => [entry, texts[at]]));
  return (excerpt) => {
    const { entry, start, end } = excerpt;
    const text = files.get(entry);
    if (!text) return undefined;
    const margin = text.includes("PRIVATE KEY") ? KEY_MARGIN : MARGIN;
    const from = Math.max(0, start - 1 - margin);
    const lines = redactSecrets(
      text
        .split("\n", end + margin)
        .slice(from)
        .join("\n"),
      entry.file.path,
    ).split("\n");
    return { ...excerpt, lines: lines.slice(start - 1 - from, end - from) };
  };
}
