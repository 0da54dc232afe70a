// What a person looks at before giving a model more say.
import { SurefootError } from "@surefoot/common";
import { type Backend, type Calibration, calibrate, type Sample } from "@surefoot/judgment";
import { type Books, listGates, recentVerdicts } from "@surefoot/tasks";
import { labelsOf } from "../foreman/labels.js";
import { type Consultation, consultations, kept, pay, probabilitiesIn } from "./ask.js";
import { judgeOf } from "./judge.js";
import { type Asker, SITES, type Site } from "./sites.js";

/** The least skill that makes a site eligible. */
const MIN_SKILL = 0.1;
const DAY_MS = 86_400_000;
const TROUBLES = ["worker_stuck", "work_off_track", "agents_md_drift", "needs_human", "decision-required"];

const sitesOf = ({ config }: Asker) =>
  (Object.keys(SITES) as Site[]).map((site) => ({ site, ...SITES[site], tier: config.judgment.sites[site] }));

export function siteStatuses(on: Asker) {
  const all = consultations(on);
  return sitesOf(on).map((about) => {
    const outcomes: Record<string, number> = {};
    for (const { site, outcome } of all) if (site === about.site) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    return { ...about, outcomes };
  });
}

function requireJudge({ env }: Asker): Backend {
  const judge = judgeOf(env);
  if (judge) return judge;
  throw new SurefootError("NO_JUDGE", "Judgment is off.", {
    hint: "Set SUREFOOT_JUDGE to jev, with TYPESAFE_API_KEY, or to an OpenAI-compatible URL, with SUREFOOT_JUDGE_MODEL.",
  });
}

/** One question of each type, about no code of yours. */
export async function smokeTest(on: Asker) {
  const [judge, start] = [requireJudge(on), performance.now()];
  const result = await pay(on, judge, "smoke", {
    state: { output: "12 tests ran, and 2 of them failed." },
    questions: {
      passed: { type: "yes-no", text: "Did every test pass?" },
      next: {
        type: "choice",
        text: "What should be done next?",
        options: { fix: "Mend the code", release: "Release it" },
      },
      failures: { type: "score", text: "How many of the tests failed?", levels: ["none", "some", "all"] },
    },
  });
  const ok = result.kind === "opinion" && Object.values(result.answers).every(Boolean);
  return { ok, url: judge.url, requested: judge.model, ms: Math.round(performance.now() - start), result };
}

/** What came true of each consultation, where that is known. */
async function truthsOf(books: Books): Promise<Record<Site, (one: Consultation) => Sample[]>> {
  const [gates, labels, accepted] = [
    await listGates(books),
    await labelsOf(books),
    (await recentVerdicts(books)).filter(({ verdict }) => verdict === "accepted"),
  ];
  const said = await books.journal.entries({ kind: ["finding.closed", "finding.dismissed"] });
  const wanted = new Map(
    said
      .flatMap(({ data }) => [data].flat().map(Object))
      .flatMap(({ id, state, reason }) => (state === "fixed" || reason ? [[id, !reason]] : [])),
  );
  const highest = (values: (number | undefined)[], outcome: boolean | undefined): Sample[] => {
    const known = values.filter((value) => value !== undefined);
    return outcome === undefined || known.length === 0 ? [] : [{ probability: Math.max(...known), outcome }];
  };
  return {
    brief({ at, subject, probabilities }) {
      const next = accepted.find((change) => change.at > at && change.changed.length > 0);
      if (!next || Date.parse(next.at) - Date.parse(at) > DAY_MS) return [];
      return subject.flatMap((path, place) => highest([probabilities[place]], next.changed.includes(path)));
    },
    "weakened-test"({ subject: [id], probabilities }) {
      const gate = gates.find((one) => one.id === id && one.decision);
      return highest(Object.values(probabilities), gate && gate.state === "rejected");
    },
    triage: ({ subject, probabilities }) =>
      subject.flatMap((id, place) => highest([probabilities[place]], wanted.get(id))),
    foreman({ subject: [id = ""], probabilities }) {
      const label = labels.get(id);
      return highest(
        TROUBLES.map((check) => probabilities[check]),
        label && /steer|stop|escalate/.test(label.action),
      );
    },
  };
}

/** Only the model that answered last is measured, since one's record says nothing of another. */
export async function calibrateSites(books: Books, on: Asker) {
  const [truths, answered] = [await truthsOf(books), consultations(on).filter(({ outcome }) => outcome === "answered")];
  return sitesOf(on).map(({ site, tier, highest }) => {
    const own = answered.filter((one) => one.site === site);
    const model = own.at(-1)?.served ?? null;
    const calibration: Calibration = calibrate(own.filter(({ served }) => served === model).flatMap(truths[site]));
    const eligibleFor = (calibration.skill ?? 0) >= MIN_SKILL ? highest : null;
    const why = calibration.withheld ?? `Its skill is ${calibration.skill?.toFixed(2)}, and it takes ${MIN_SKILL}.`;
    return { site, tier, model, ...calibration, eligibleFor, why };
  });
}

/** Puts the newest stored inquiries to today's model, with `apply`. Nothing is logged, and the cache is not used. */
export async function replayConsultations(
  on: Asker,
  { site, last, apply }: { site?: string; last: number; apply?: boolean },
) {
  const judge = requireJudge(on);
  const chosen = consultations(on).filter((one) => one.outcome === "answered" && (site ?? one.site) === one.site);
  const replays = [];
  for (const { id, site: where, key, served, probabilities } of chosen.slice(-last)) {
    const sent = kept(on, key ?? "")?.sent;
    if (!sent) continue;
    const result = apply ? await pay(on, judge, "replay", sent) : undefined;
    const shifts = Object.entries(probabilitiesIn(result)).flatMap(([name, now]) =>
      name in probabilities ? Math.abs(now - (probabilities[name] ?? 0)) : [],
    );
    const now = result?.kind === "opinion" ? result.model : null;
    replays.push({
      id,
      site: where,
      before: served,
      now,
      failure: result?.kind === "none" ? result.why : null,
      shift: shifts.length > 0 ? Math.max(...shifts) : null,
    });
  }
  return replays;
}
