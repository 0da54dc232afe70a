import { estimateTokens } from "@surefoot/common";
import type { IndexView } from "@surefoot/indexer";
import type { Confidence } from "../judge.js";
import { sum } from "../scores.js";
import { quoter } from "./quotes.js";
import { type Related, relatedTo } from "./related.js";
import {
  type Entry,
  type Excerpt,
  fileLine,
  type Plan,
  pointerLine,
  type Quote,
  quoteBlock,
  relatedLine,
  tokensOf,
} from "./render.js";

export interface Material {
  readonly confidence: Confidence;
  readonly entries: readonly Entry[];
  readonly doubts: readonly string[];
  /** The text has no word that says what it is about, so any code would be padding. */
  readonly isVague: boolean;
  readonly budget: number;
}

/** The list of files may take this share of the budget, and pointers this share. The rest is for code. */
const LIST_SHARE = 0.25;
const POINTER_SHARE = 0.04;
/** So may the callers and tests of this many of the likeliest definitions. */
const RELATED_SHARE = 0.045;
const RELATED = 2;
/** A region this much less likely than the best is padding, whatever the budget. */
const PADDING = 0.02;
/** Past this many, a file's regions are mostly namesakes of each other. */
const REGIONS_PER_FILE = 8;
/** A function of several chunks is quoted whole if it has at most this many lines. */
const WHOLE_LINES = 120;
/** About what the note on cut regions and three headings take. */
const RESERVED = 45;

const REDACTED = "Lines that show [redacted] differ from the file.";

const PARTS_BY_WORTH = ["pointers", "related", "quotes", "listed", "unsettled"] as const;

/** Chooses what a brief holds. A region is quoted whole or not at all. */
export async function packBrief(material: Material, view: IndexView): Promise<Plan> {
  const { entries, budget, doubts } = material;
  const listed = takeWithin(entries, budget * LIST_SHARE, fileLine, 1);
  const wanted = worthShowing(listed).slice(0, material.isVague ? 0 : undefined);
  const related = takeWithin(await relatedToBest(view, wanted), budget * RELATED_SHARE, relatedLine, 0);
  const bare: Plan = { ...emptyPlan("brief", material), listed, related };
  const quote = await quoter(
    view,
    listed.filter((entry) => wanted.some((excerpt) => excerpt.entry === entry)),
  );

  const quotes: Quote[] = [];
  const isQuoted = (excerpt: Excerpt): boolean => quotes.some((other) => overlap(other, excerpt));
  let room = budget * (1 - POINTER_SHARE) - tokensOf(bare) - RESERVED;
  for (const excerpt of wanted) {
    for (const attempt of new Set([widened(excerpt), excerpt])) {
      // A line takes at least three tokens, which rules out most regions without reading them.
      const quoted = !isQuoted(attempt) && (attempt.end - attempt.start) * 3 < room && quote(attempt);
      const cost = quoted ? estimateTokens(quoteBlock(quoted)) + 1 : Infinity;
      if (!quoted || cost > room) continue;
      quotes.push(quoted);
      room -= cost;
    }
  }

  const cut = wanted.filter((excerpt) => !isQuoted(excerpt));
  const pointers = takeWithin(cut, Math.max(0, room) + budget * POINTER_SHARE, pointerLine, 0);
  const isRedacted = quotes.some(({ lines }) => lines.some((line) => line.includes("[redacted]")));
  const note = [...(isRedacted ? [REDACTED] : []), ...cutNote(cut.length, entries.length - listed.length)];
  return shrinkToFit({ ...bare, quotes, pointers, unsettled: [...doubts, ...note] }, budget);
}

/** Chooses what a map holds: the files, and then as many of the likeliest regions as fit. */
export function packMap(material: Material): Plan {
  const { entries, budget, doubts } = material;
  const bare = emptyPlan("map", material);
  const listed = takeWithin(entries, (budget - tokensOf(bare)) * 0.6, ({ file }) => `10. \`${file.path}\``, 1);
  const pointers = worthShowing(listed).slice(0, budget / 10);
  return shrinkToFit(
    { ...bare, listed, pointers, unsettled: [...doubts, ...cutNote(0, entries.length - listed.length)] },
    budget,
  );
}

async function relatedToBest(view: IndexView, wanted: readonly Excerpt[]): Promise<Related[]> {
  const byChance = wanted.toSorted((a, b) => b.chance - a.chance).filter(({ entry }) => entry.file.role === "source");
  const subjects = new Map(
    byChance.flatMap(({ entry, definition }) =>
      definition && /^(function|method|class|macro)$/.test(definition.kind) ? [[definition, entry.file] as const] : [],
    ),
  );
  const related = await Promise.all(
    [...subjects].slice(0, RELATED).map(([definition, file]) => relatedTo(view, { file, definition })),
  );
  return related.filter(({ callers, tests }) => callers.length + tests.length > 0);
}

function emptyPlan(form: Plan["form"], { confidence, doubts }: Material): Plan {
  return { form, confidence, listed: [], quotes: [], pointers: [], related: [], unsettled: doubts };
}

/** The first file's best region, and then the others by likelihood for their length. Each file has a few at most. */
function worthShowing(entries: readonly Entry[]): Excerpt[] {
  const [first, ...rest] = entries.flatMap((entry) =>
    entry.regions
      .slice(0, REGIONS_PER_FILE)
      .map((region) => ({ ...region, entry, chance: region.chance * entry.chance })),
  );
  if (!first) return [];
  const worth = ({ chance, start, end }: Excerpt): number => chance / (end - start + 10) ** 0.75;
  return [first, ...rest.filter(({ chance }) => chance >= first.chance * PADDING).sort((a, b) => worth(b) - worth(a))];
}

function widened(excerpt: Excerpt): Excerpt {
  const { definition, start, end } = excerpt;
  if (definition?.kind !== "function" && definition?.kind !== "method") return excerpt;
  if (definition.end - definition.start >= WHOLE_LINES || (start <= definition.start && end >= definition.end))
    return excerpt;
  return { ...excerpt, start: Math.min(start, definition.start), end: Math.max(end, definition.end) };
}

function overlap(a: Excerpt, b: Excerpt): boolean {
  return a.entry === b.entry && a.start <= b.end && b.start <= a.end;
}

function takeWithin<T>(items: readonly T[], tokens: number, line: (item: T, at: number) => string, least: number): T[] {
  let used = 0;
  const over = items.findIndex((item, at) => {
    used += estimateTokens(line(item, at)) + 1;
    return used > tokens && at >= least;
  });
  return items.slice(0, over < 0 ? undefined : over);
}

function cutNote(regions: number, files: number): string[] {
  const counts = Object.entries({ region: regions, file: files }).filter(([, count]) => count > 0);
  const what = counts.map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`).join(" and ");
  return sum([regions, files]) > 0 ? [`Cut for budget: ${what}. A larger --budget shows more.`] : [];
}

/** The sum of the parts' estimates is not quite the estimate of the whole, and the budget is a promise about the whole. */
function shrinkToFit(plan: Plan, budget: number): Plan {
  let fitted = plan;
  while (tokensOf(fitted) > budget) {
    const part = PARTS_BY_WORTH.find((name) => fitted[name].length > 0);
    if (!part) break;
    fitted = { ...fitted, [part]: fitted[part].slice(0, -1) };
  }
  return fitted;
}
