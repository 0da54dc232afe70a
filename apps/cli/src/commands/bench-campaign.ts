import { dirname } from "node:path";
import * as bench from "@surefoot/bench/internal";
import { SurefootError } from "@surefoot/common";
import { count, money } from "@surefoot/common/internal";
import { whyUnavailable } from "@surefoot/runner/arm";
import type { Reply, Run } from "../command.js";
import type { Context } from "../context.js";
import { hostOf } from "../host.js";
import { givenPath, readText } from "../input.js";
import { interruptible } from "../interrupt.js";
import { ownCode, type QueueFlags, usingQueue } from "../queue.js";
import { describeCampaign } from "../render/campaign.js";
import { columns, inline } from "../terminal.js";

const MAX_SUITE_BYTES = 256 * 1024;
const MOST_SHOWN = 20;

type Campaign = bench.Campaign & { readonly signal: AbortSignal };

async function using(
  context: Context,
  [file = ""]: readonly string[],
  use: (campaign: Campaign) => Promise<Reply>,
): Promise<Reply> {
  const suite = bench.parseSuite(await readText(context, file, MAX_SUITE_BYTES), file);
  const given = { suite, folder: dirname(givenPath(context, file)), data: hostOf(context.data).data, code: ownCode() };
  const onProgress = context.progress.step.bind(context.progress);
  return interruptible((signal) =>
    bench.withCampaign({ ...given, signal, onProgress }, (campaign) => use({ ...campaign, signal })),
  );
}

/** Throws for a worker that is not known, or that cannot keep to the limits. */
function armsOf(campaign: Campaign) {
  const worker = bench.placedWorker(campaign);
  return Promise.all(
    campaign.suite.arms.map(async (arm) => ({
      ...arm,
      invalid: await whyUnavailable({ worker, treatments: arm.with, limits: campaign.suite.limits }),
    })),
  );
}

const invalidLines = (arms: readonly { name: string; invalid: string | null }[]): string[] =>
  arms.flatMap(({ name, invalid }) => (invalid ? inline(`The arm ${name} is invalid. ${invalid}`) : []));

const shortfall = ({ tasks: { history = 0 } }: Campaign["suite"], found: number): string[] =>
  found < history ? [`The suite asks for ${history}, and the history that was searched has no more.`] : [];

const shortened = (lines: readonly string[]): string[] =>
  lines.length > MOST_SHOWN
    ? [...lines.slice(0, MOST_SHOWN), `${lines.length - MOST_SHOWN} more: --json lists them.`]
    : [...lines];

export const validate: Run = (context, args) =>
  using(context, args, async (campaign) => {
    const { name, heldOut } = campaign.suite;
    const arms = await armsOf(campaign);
    const { refused, ...admission } = await bench.admit(campaign);
    const admitted = admission.admitted.map(({ id, commit, statement }) => ({
      id,
      set: bench.setOf(id, heldOut),
      commit,
      title: statement.split("\n")[0] ?? "",
    }));
    const rows = [
      ...admitted.map(({ id, set, title }) => [id, set, title]),
      ...refused.map(({ id, reason }) => [id, "refused", reason.replace(/\s+/g, " ")]),
    ];
    const table = columns(rows.map((row) => row.map((cell) => inline(cell.slice(0, 120))))).split("\n");
    const total = `${count(admitted.length, "task")} admitted, and ${refused.length} refused.`;
    return {
      json: { name, admitted, refused, arms },
      text: [...shortened(table), total, ...shortfall(campaign.suite, admitted.length), ...invalidLines(arms)].join(
        "\n",
      ),
      status: arms.some(({ invalid }) => invalid) ? 1 : 0,
    };
  });

export const plan: Run = (context, args) =>
  using(context, args, async (campaign) => {
    const { suite } = campaign;
    const [frozen, arms] = [(await bench.frozenOf(campaign)) !== undefined, await armsOf(campaign)];
    const tasks = frozen ? (await bench.thaw(campaign)).tasks : (await bench.admit(campaign)).admitted;
    const runs = bench.planRuns(
      suite,
      tasks.map(({ id }) => id),
    );
    const maxDollars = suite.limits.dollars === undefined ? null : suite.limits.dollars * runs.length;
    const table = columns(runs.map(({ task, set, arm, repeat }) => [inline(task), set, arm, `repeat ${repeat}`])).split(
      "\n",
    );
    const size = `${count(runs.length, "run")}: ${count(tasks.length, "task")}, ${count(arms.length, "arm")} and ${count(suite.repeats, "repeat")}.`;
    const cost = maxDollars === null ? "No limit on dollars is set." : `Their limits add up to ${money(maxDollars)}.`;
    return {
      json: { name: suite.name, frozen, maxDollars, runs },
      text: [...shortened(table), `${size} ${cost}`, ...invalidLines(arms)].join("\n"),
    };
  });

export const freeze: Run = (context, args) =>
  using(context, args, async (campaign) => {
    const arms = await armsOf(campaign);
    const [control, ...others] = arms;
    if (control?.invalid || (others.length > 0 && others.every(({ invalid }) => invalid)))
      throw new SurefootError("BAD_SUITE", `There would be nothing to compare. ${invalidLines(arms).join(" ")}`, {
        hint: "Name arms that this worker can have, such as [{ name: bare }, { name: helped, with: [brief, proof] }].",
      });
    const { at, tasks, pins, suite } = await bench.freeze(campaign);
    const lines = [
      `${suite.name} is frozen, with ${count(tasks.length, "task")}.`,
      ...shortfall(suite, tasks.length),
      columns(Object.entries(pins)),
      ...invalidLines(arms),
    ];
    return { json: { name: suite.name, at, tasks, pins }, text: lines.join("\n") };
  });

export const run: Run<QueueFlags & { set?: bench.TaskSet; dryRun?: boolean }> = (context, args, flags) =>
  using(context, args, (campaign) =>
    usingQueue(context, flags, campaign.signal, async (queue): Promise<Reply> => {
      await armsOf(campaign);
      if (flags.dryRun) return rehearsal(campaign, await bench.rehearseCampaign(campaign, queue, flags.set));
      await bench.runCampaign(campaign, queue, flags.set);
      await savedReport(campaign);
      const reply = await statusOf(campaign);
      return { ...reply, status: reply.json.runs.invalid + reply.json.runs.error > 0 ? 1 : 0 };
    }),
  );

function rehearsal({ suite }: Campaign, built: Awaited<ReturnType<typeof bench.rehearseCampaign>>): Reply {
  const problems = built.flatMap(({ task, arm, problem }) => (problem ? inline(`${task}, ${arm}: ${problem}`) : []));
  return {
    json: { name: suite.name, dryRun: true, built },
    text: [
      ...shortened(problems),
      `${built.length - problems.length} of ${count(built.length, "run")} can be built and graded. No agent was started.`,
    ].join("\n"),
    status: problems.length > 0 ? 1 : 0,
  };
}

async function statusOf(campaign: Campaign) {
  const frozen = await bench.requireFrozen(campaign);
  const results = await bench.resultsOf(campaign, frozen);
  const invalid = bench.invalidArms(results);
  const arms = frozen.suite.arms.map(({ name }) => ({
    name,
    runs: bench.tallyOf(results.filter(({ arm }) => arm === name)),
    invalid: invalid.get(name) ?? null,
  }));
  const errors = results.flatMap((result) =>
    result.status === "error" ? { id: result.id, reason: result.reason } : [],
  );
  const running = (await campaign.journal.unsettled()).some(({ state }) => state === "running");
  const left = arms.reduce((sum, { runs, invalid }) => sum + (invalid ? 0 : runs.pending + runs.error), 0);
  const runs = bench.tallyOf(results);
  const begun = await campaign.journal.entries<{ queue?: string }>({ kind: "run" });
  const queue = begun.findLast(({ phase }) => phase === "intent")?.data.queue;
  const resume = queue
    ? `\`surefoot bench campaign run --queue ${inline(queue)}\` collects what its workers have finished, and goes on.`
    : "`surefoot bench campaign run` takes it on from here.";
  const lines = [
    columns([["arm", ...Object.keys(runs)], ...arms.map((arm) => [arm.name, ...Object.values(arm.runs).map(String)])]),
    ...invalidLines(arms),
    ...shortened(errors.map(({ id, reason }) => inline(`${id}: ${reason.replace(/\s+/g, " ")}`))),
    left === 0
      ? "It is finished. `surefoot bench campaign report` prints the figures."
      : `${count(left, "run")} to go. ${running ? "It is running." : resume}`,
  ];
  return { json: { name: frozen.suite.name, running, runs, arms, errors }, text: lines.join("\n") };
}

export const status: Run = (context, args) => using(context, args, statusOf);

async function savedReport(campaign: Campaign) {
  const frozen = await bench.requireFrozen(campaign);
  const report = bench.reportOn(frozen, await bench.resultsOf(campaign, frozen));
  const text = describeCampaign(report);
  bench.saveRun(campaign.data, { kind: "campaign", subject: bench.keyOfCampaign(report), report, text });
  return { json: report, text };
}

export const report: Run = (context, args) => using(context, args, savedReport);
