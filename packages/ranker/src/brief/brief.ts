import { printable } from "@surefoot/common";
import type { IndexView } from "@surefoot/indexer";
import type { Confidence } from "../judge.js";
import { checkWholeNumber } from "../options.js";
import { type RankOptions, rankFiles } from "../rank.js";
import { rankRegions } from "../regions.js";
import { tellingTerms } from "../topic.js";
import { doubtsAbout } from "./doubts.js";
import { packBrief, packMap } from "./pack.js";
import type { Related } from "./related.js";
import { type Excerpt, type Plan, render, symbolOf, tokensOf } from "./render.js";

export interface BriefOptions extends RankOptions {
  /** The most tokens that `text` may take, at least 200. Default: the config's `brief.budget` (3,000), or 400 for a map. */
  budget?: number;
  /** List files, symbols and lines, and quote no code. */
  map?: boolean;
}

export interface Brief {
  readonly confidence: Confidence;
  /** An estimate of the tokens in `text`, which errs high. */
  readonly tokens: number;
  /** Markdown for an agent. */
  readonly text: string;
  /** Best first, and empty if the confidence is `none`. A small budget may leave the last ones out of `text`. */
  readonly files: readonly BriefFile[];
  /** The callers and tests of the likeliest definitions, found by name. A map has none. */
  readonly related: readonly Related[];
  /** What the brief does not settle, as `text` says it. */
  readonly unsettled: readonly string[];
}

export interface BriefFile {
  readonly path: string;
  /** Its share of the likelihood, from 0 to 1, among all the files that match. */
  readonly score: number;
  readonly reasons: readonly string[];
  /** The regions that `text` quotes, in line order. */
  readonly regions: readonly BriefRegion[];
  /** The regions that `text` only points to. */
  readonly pointers: readonly BriefRegion[];
}

/** Lines count from 1 and include both ends. */
export interface BriefRegion {
  readonly start: number;
  readonly end: number;
  readonly symbol: string | null;
}

const MIN_BUDGET = 200;
const MAP_BUDGET = 400;
/** Regions are looked for in this many files, if they have this share of the first one's chance. Others are only listed. */
const FILES_OPENED = 20;
const LEAST_SHARE = 0.01;

/** Ranks the files and regions that a fix for `text` will touch, and packs the best into Markdown within a budget. */
export async function createBrief(view: IndexView, text: string, options: BriefOptions = {}): Promise<Brief> {
  const { map = false, budget = map ? MAP_BUDGET : view.config.brief.budget } = options;
  checkWholeNumber("budget", budget, MIN_BUDGET);
  const { inquiry, confidence, files, failure } = await rankFiles(view, text, options);
  const entries = await Promise.all(
    files.map(async (ranked, at) => ({
      ...ranked,
      regions:
        at < FILES_OPENED && ranked.chance >= (files[0]?.chance ?? 0) * LEAST_SHARE
          ? await rankRegions(inquiry, ranked.file)
          : [],
    })),
  );
  const isVague = confidence === "low" && tellingTerms(inquiry).length === 0;
  const off = failure
    ? [printable(`The semantic signal was off. ${failure.message} ${failure.hint}`, { oneLine: true })]
    : [];
  const material = { confidence, entries, isVague, doubts: [...off, ...doubtsAbout(inquiry, confidence)], budget };
  const plan = map ? packMap(material) : await packBrief(material, view);
  return {
    confidence,
    tokens: tokensOf(plan),
    text: render(plan),
    files: entries.map((entry) => describe(entry, plan)),
    related: plan.related,
    unsettled: plan.unsettled,
  };
}

function describe(entry: Excerpt["entry"], { quotes, pointers }: Plan): BriefFile {
  const own = (excerpts: readonly Excerpt[]): BriefRegion[] =>
    excerpts
      .filter((excerpt) => excerpt.entry === entry)
      .map((excerpt) => ({ start: excerpt.start, end: excerpt.end, symbol: symbolOf(excerpt) }))
      .sort((a, b) => a.start - b.start);
  const score = Number(entry.chance.toPrecision(3));
  return { path: entry.file.path, score, reasons: entry.reasons, regions: own(quotes), pointers: own(pointers) };
}
