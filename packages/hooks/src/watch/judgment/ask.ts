// The one way to a model's opinion. Every asking, and every skip, is logged.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import {
  type Backend,
  type Cache,
  consult,
  type Failure,
  type Inquiry,
  type NoOpinion,
  type Opinion,
} from "@surefoot/judgment";
import { recordOwnCall } from "@surefoot/usage";
import type { Config } from "@surefoot/workspace";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import { appendLine, readLines } from "../../state/files.js";
import { judgeOf } from "./judge.js";
import type { Asker, Site } from "./sites.js";

/** An alias may be served by another model tomorrow. */
const CACHE_MS = 86_400_000;

export interface Consultation {
  readonly id: string;
  readonly at: string;
  readonly site: Site;
  readonly tier: Config["judgment"]["sites"][Site];
  /** What the site needs to find out later what was true. */
  readonly subject: readonly string[];
  readonly outcome: "answered" | "cached" | "site-off" | "nothing-to-ask" | "bad-setting" | Failure;
  readonly requested: string | null;
  readonly served: string | null;
  readonly requestId: string | null;
  /** Names what was sent. */
  readonly key: string | null;
  /** Of yes, by question. */
  readonly probabilities: Readonly<Record<string, number>>;
  readonly ms: number;
}

interface Kept {
  readonly at: number;
  readonly opinion: Opinion;
  readonly sent: Inquiry;
}

type Folder = Pick<Asker, "dataFolder">;
const pathOf = ({ dataFolder }: Folder, name: string): string => join(dataFolder, "activity/judgment", name);

/** Oldest first. */
export const consultations = (on: Folder): Consultation[] => readLines(pathOf(on, "consultations.jsonl"));
export const kept = (on: Folder, key: string): Kept | undefined => readLines<Kept>(pathOf(on, `${key}.json`))[0];

export function probabilitiesIn(result: Opinion | NoOpinion | undefined): Record<string, number> {
  const answers = Object.entries(result?.kind === "opinion" ? result.answers : {});
  return Object.fromEntries(
    answers.flatMap(([name, answer]) => (answer?.type === "yes-no" ? [[name, answer.probability]] : [])),
  );
}

/** What it costs shows in `usage`. */
export async function pay(
  on: Asker,
  judge: Backend,
  purpose: string,
  inquiry: Inquiry,
  cache?: Cache,
): Promise<Opinion | NoOpinion> {
  const deadlineMs = Math.min(on.config.judgment.deadlineSeconds * 1000, on.deadlineMs ?? Infinity);
  const result = await consult(judge, inquiry, { deadlineMs, cache });
  if (result.kind === "opinion" && !result.cached) {
    const tokens = { input: result.tokens.input ?? 0, output: result.tokens.output ?? 0, cacheRead: 0, cacheWrite: 0 };
    recordOwnCall(join(on.dataFolder, "../.."), "judgment", {
      conversation: purpose,
      cwd: on.root,
      model: result.model ?? judge.model,
      tokens,
    });
  }
  return result;
}

/** Gives each question's probability of yes, or none. The site's tier says what may be done with them. It never throws. */
export async function askAt(
  on: Asker,
  site: Site,
  subject: readonly string[],
  inquiry: Inquiry,
): Promise<Record<string, number>> {
  const [tier, start] = [on.config.judgment.sites[site], performance.now()];
  const cache: Cache = {
    get(key) {
      const known = kept(on, key);
      return known && Date.now() - known.at < CACHE_MS ? known.opinion : undefined;
    },
    set: (key, opinion, sent) =>
      writeWhole(pathOf(on, `${key}.json`), JSON.stringify({ at: Date.now(), opinion, sent })),
  };
  try {
    const judge = await Promise.resolve(on.env)
      .then(judgeOf)
      .catch(() => undefined);
    if (judge === null) return {};
    const skip =
      tier === "off" ? "site-off" : Object.keys(inquiry.questions).length === 0 ? "nothing-to-ask" : undefined;
    const result = judge && !skip ? await pay(on, judge, site, inquiry, cache) : undefined;
    const opinion = result?.kind === "opinion" ? result : undefined;
    const consultation: Consultation = {
      ...{ id: `j-${randomBytes(4).toString("hex")}`, at: new Date().toISOString(), site, tier, subject },
      outcome: !result
        ? (skip ?? "bad-setting")
        : result.kind === "none"
          ? result.why
          : result.cached
            ? "cached"
            : "answered",
      ...{ requested: judge?.model ?? null, served: opinion?.model ?? null, requestId: opinion?.requestId ?? null },
      ...{
        key: opinion?.key ?? null,
        probabilities: probabilitiesIn(opinion),
        ms: Math.round(performance.now() - start),
      },
    };
    appendLine(pathOf(on, "consultations.jsonl"), consultation);
    return consultation.probabilities;
  } catch {
    // An opinion that is not on record is not used.
    return {};
  }
}
