import type { CommandSpec, OptionSpec } from "./command.js";
import { BENCH } from "./table/bench.js";
import { CAMPAIGN } from "./table/campaign.js";
import { CONSOLE } from "./table/console.js";
import { FIND } from "./table/find.js";
import { GUARD } from "./table/guard.js";
import { INSPECT } from "./table/inspect.js";
import { MODELS } from "./table/models.js";
import { NOTES } from "./table/notes.js";
import { PROVE } from "./table/prove.js";
import { RUN } from "./table/run.js";
import { SENTINEL } from "./table/sentinel.js";
import { USAGE } from "./table/usage.js";
import { WATCH } from "./table/watch.js";

export const DESCRIPTION = "Finds the code an issue needs, and proves the change that fixes it.";

export const GLOBAL_OPTIONS: readonly OptionSpec[] = [
  { flags: "-C <dir>", description: "run as if started in this folder", values: "folder" },
  { flags: "--json", description: "print the result, or the error, as JSON" },
  {
    flags: "--data <dir>",
    description: "keep indexes and evidence here (default: SUREFOOT_DATA, else the platform's data folder)",
    values: "folder",
  },
  { flags: "-q, --quiet", description: "print no progress" },
  { flags: "-v, --verbose", description: "print timings, and the causes of errors" },
];

/** What the first words of longer commands stand for. */
export const FAMILIES: Readonly<Record<string, string>> = {
  note: "keep what the next conversation should know",
  guard: "see what the hooks decide",
  task: "say what is asked, and finish it with proof or hand it to a worker",
  models: "measure a model at an OpenAI-compatible endpoint",
  recording: "redact, replay and compare recordings of agents",
  sieve: "see what the sieve would save",
  judgment: "see what a probability model is asked, and how well it answers",
  gate: "decide what verify leaves to a person",
  graph: "look at what refers to what",
  config: "show the settings and their schema",
  bench: "measure Surefoot on real work",
  "bench campaign": "measure whether Surefoot helps an agent",
};

export const COMMANDS: readonly CommandSpec[] = [
  ...FIND,
  ...NOTES,
  ...GUARD,
  ...PROVE,
  ...RUN,
  ...SENTINEL,
  ...MODELS,
  ...CONSOLE,
  ...USAGE,
  ...WATCH,
  ...INSPECT,
  ...BENCH,
  ...CAMPAIGN,
];
