import { count, percent } from "@surefoot/common/internal";
import * as watch from "@surefoot/hooks/watch";
import { loadConfig } from "@surefoot/workspace";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { openRepository } from "../repository.js";
import { columns, inline } from "../terminal.js";

interface Flags {
  readonly site?: string;
  readonly last?: number;
  readonly apply?: boolean;
}

const CURES = {
  unauthorized: "The key is missing or was refused. Check TYPESAFE_API_KEY, or SUREFOOT_JUDGE_KEY.",
  "not-found": "Check the URL and the model's name.",
  "bad-request": "Check the model's name, and that the server takes a JSON schema.",
  "too-large": "The model's window is too small.",
  "rate-limited": "Wait a while.",
  unavailable: "The server could not be reached, or failed.",
  deadline: "If it is only slow, raise judgment.deadlineSeconds in the config.",
  invalid: "Its reply held no probabilities.",
};

async function askerOf(context: Context) {
  const workspace = await openRepository(context);
  return { ...workspace, config: (await loadConfig(workspace)).config, env: process.env };
}

export const smoke: Run = async (context) => {
  const tried = await watch.smokeTest(await askerOf(context));
  const { ok, url, requested, ms, result } = tried;
  const lines =
    result.kind === "none"
      ? [`No opinion from ${requested} at ${url}: ${result.why}.`, CURES[result.why]]
      : [
          `${result.model ?? requested} at ${url} answered in ${ms} ms, about "12 tests ran, and 2 of them failed".`,
          ...Object.entries(result.answers).map(
            ([name, answer]) =>
              `  ${name}: ${answer ? JSON.stringify({ ...answer, type: undefined }) : "no valid answer"}`,
          ),
        ];
  return { json: tried, text: lines.map(inline).join("\n"), status: ok ? 0 : 1 };
};

export const sites: Run = async (context) => {
  const [all, judge] = [watch.siteStatuses(await askerOf(context)), watch.judgeOf(process.env)];
  const rows = all.map(({ site, tier, asks, outcomes }) => [
    site,
    tier,
    asks,
    Object.entries(outcomes)
      .map(([how, times]) => `${times} ${how}`)
      .join(", "),
  ]);
  const head = judge
    ? inline(`The model is ${judge.model} at ${judge.url}.`)
    : "Judgment is off, and no site asks. SUREFOOT_JUDGE turns it on.";
  return {
    json: { judge: judge && { url: judge.url, model: judge.model }, sites: all },
    text: `${head}\n${columns(rows)}`,
  };
};

export const list: Run<Flags> = async (context, _args, { site, last = 30 }) => {
  const all = watch.consultations(await openRepository(context)).filter((one) => (site ?? one.site) === one.site);
  const consultations = all.slice(-last);
  const rows = consultations.map(({ id, at, site, tier, outcome, served, ms }) => [
    id,
    `${at.slice(0, 10)} ${at.slice(11, 19)}Z`,
    site,
    tier,
    outcome,
    inline(served ?? ""),
    `${ms} ms`,
  ]);
  return {
    json: { total: all.length, consultations },
    text: `${columns(rows)}\n${rows.length} of ${count(all.length, "consultation")}.`.trim(),
  };
};

const calibrations = async (context: Context) => {
  const on = await askerOf(context);
  return usingBooks(context, (books) => watch.calibrateSites(books, on));
};

export const calibrate: Run<Flags> = async (context, _args, { site }) => {
  const all = (await calibrations(context)).filter((one) => (site ?? one.site) === one.site);
  const parts = all.map(({ site, model, withheld, samples, brier, skill, reliability }) => {
    if (!reliability) return `${site}: withheld. ${withheld}`;
    const rows = reliability.map(({ from, to, samples, said, observed }) => [
      `${from} to ${to}`,
      `${samples}`,
      percent(said),
      percent(observed),
    ]);
    const head = inline(
      `${site}: ${model} has a Brier skill of ${skill?.toFixed(2)} (score ${brier?.toFixed(3)}) on ${count(samples, "sample")}.`,
    );
    return `${head}\n${columns([["probability", "samples", "said", "came true"], ...rows], [1, 2, 3])}`;
  });
  return { json: { sites: all }, text: parts.join("\n\n") };
};

export const eligibility: Run = async (context) => {
  const all = (await calibrations(context)).map(({ site, tier, eligibleFor, why }) => ({
    site,
    tier,
    eligibleFor,
    why,
  }));
  const lines = all.map(({ site, tier, eligibleFor, why }) => {
    const next =
      eligibleFor && eligibleFor !== tier
        ? ` To promote it, set judgment.sites.${site} to ${eligibleFor} in .surefoot/config.yaml.`
        : "";
    return `${site} (${tier}): ${eligibleFor ? `eligible for ${eligibleFor}` : "not eligible"}. ${why}${next}`;
  });
  return { json: { sites: all }, text: lines.join("\n") };
};

export const replay: Run<Flags> = async (context, _args, { site, last = 20, apply = false }) => {
  const replays = await watch.replayConsultations(await askerOf(context), { site, last, apply });
  const rows = replays.map(({ id, site, before, now, failure, shift }) =>
    [
      id,
      site,
      before ?? "",
      failure ? `no opinion: ${failure}` : (now ?? ""),
      shift === null ? "" : `moved by up to ${shift.toFixed(2)}`,
    ].map(inline),
  );
  const sum = apply
    ? `Asked ${count(rows.length, "consultation")} again.`
    : `--apply would ask these ${rows.length} again.`;
  return { json: { applied: apply, replays }, text: `${columns(rows)}\n${sum}`.trim() };
};
