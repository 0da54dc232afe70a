import type { CommandSpec, OptionSpec } from "../command.js";

const WORK: readonly OptionSpec[] = [
  { flags: "--task <id>", description: "a task that has its own worktree, in place of the work here" },
  { flags: "--base <rev>", description: "default: the open task's, or the start of the latest conversation" },
];
const SITE: OptionSpec = {
  flags: "--site <name>",
  description: "only this site",
  values: ["brief", "weakened-test", "triage", "foreman"],
};
const last = (usual: number): OptionSpec => ({
  ...{ flags: "--last <n>", description: `how many of the newest (default: ${usual})` },
  range: [1, 1_000_000],
});
const foreman = () => import("../commands/foreman.js");
const judgment = () => import("../commands/judgment.js");

export const WATCH: readonly CommandSpec[] = [
  {
    name: "foreman",
    group: "Inspect",
    summary: "say what should happen next to the work here",
    details:
      "The action is continue, steer, stop, verify, resume, finish or escalate. It is only advice. Exits 3 for escalate.",
    options: WORK,
    json: "`id`, `action`, `check` (the one that led to it), `checks[]` (`id`, `score`, `bar`, `met`, `model`), `situation`, `facts`, `handover`",
    examples: ["foreman", "foreman --task t-1"],
    load: async () => (await foreman()).assess,
  },
  {
    name: "foreman handover",
    group: "Inspect",
    summary: "print a page from which a fresh conversation can go on",
    options: WORK,
    json: "`text`",
    examples: ["foreman handover"],
    load: async () => (await foreman()).handover,
  },
  {
    name: "foreman log",
    group: "Inspect",
    summary: "list the foreman's assessments",
    options: [{ flags: "--all", description: "also those that said continue" }, last(30)],
    json: "`total`, `assessments[]`: `id`, `at`, `subject`, `action`, `check`, `enforced`, `label`, `situation`, `facts`, `scores`, `modelScores`, `bars`",
    examples: ["foreman log"],
    load: async () => (await foreman()).log,
  },
  {
    name: "foreman label",
    group: "Inspect",
    summary: "say what an assessment's action should have been",
    argument: { syntax: "<id-and-action...>", description: "the assessment, and the right action" },
    json: "`id`, `action`, `label`",
    examples: ["foreman label a-1f3c9a20 continue"],
    load: async () => (await foreman()).label,
  },
  {
    name: "foreman replay",
    group: "Inspect",
    summary: "count what other bars would fix and break",
    options: [{ flags: "--set <check=bar...>", description: "a bar from 0 to 1", required: true }],
    json: "`assessments`, `labelled`, `changed`, `fixed`, `broken`, `changes[]` (`id`, `before`, `after`, `label`)",
    examples: ["foreman replay --set worker_stuck=0.9"],
    load: async () => (await foreman()).replay,
  },
  {
    name: "judgment smoke",
    group: "Inspect",
    summary: "ask the model one question of each type",
    details: "It sends nothing of yours. Exits 1 unless all are answered.",
    effect: "spends",
    json: "`ok`, `url`, `requested`, `ms`, `result` (`kind`, and `why`, or `model`, `requestId`, `answers`, `tokens`)",
    examples: ["judgment smoke"],
    load: async () => (await judgment()).smoke,
  },
  {
    name: "judgment sites",
    group: "Inspect",
    summary: "list each place that asks, its tier, and how its askings ended",
    json: "`judge` (`url`, `model`; `null` if it is off), `sites[]`: `site`, `asks`, `tier`, `highest`, `outcomes`",
    examples: ["judgment sites"],
    load: async () => (await judgment()).sites,
  },
  {
    name: "judgment consultations",
    group: "Inspect",
    summary: "list what was asked, and what was skipped",
    options: [SITE, last(30)],
    json: "`total`, `consultations[]`: `id`, `at`, `site`, `tier`, `subject[]`, `outcome`, `requested`, `served`, `requestId`, `probabilities`, `ms`",
    examples: ["judgment consultations --site foreman"],
    load: async () => (await judgment()).list,
  },
  {
    name: "judgment calibrate",
    group: "Inspect",
    summary: "compare the model's answers with what came true",
    options: [SITE],
    json: "`sites[]`: `site`, `model`, `samples`, `positives`, `withheld`, `brier`, `skill`, `reliability[]` (`from`, `to`, `samples`, `said`, `observed`)",
    examples: ["judgment calibrate"],
    load: async () => (await judgment()).calibrate,
  },
  {
    name: "judgment eligibility",
    group: "Inspect",
    summary: "say which sites have earned a higher tier",
    details: "It promotes none: that is your edit to the config.",
    json: "`sites[]`: `site`, `tier`, `eligibleFor`, `why`",
    examples: ["judgment eligibility"],
    load: async () => (await judgment()).eligibility,
  },
  {
    name: "judgment replay",
    group: "Inspect",
    summary: "put stored questions to today's model, and show how far its answers moved",
    effect: "spends with --apply",
    options: [SITE, last(20), { flags: "--apply", description: "ask them" }],
    json: "`applied`, `replays[]`: `id`, `site`, `before` and `now` (models), `failure`, `shift`",
    examples: ["judgment replay --apply"],
    load: async () => (await judgment()).replay,
  },
];
