import type { CommandSpec, OptionSpec } from "../command.js";

const LEVEL: OptionSpec = {
  flags: "--level <level>",
  description:
    "low: build; standard: also tests, types and format; high: also lint, race and extras (default: standard)",
  values: ["low", "standard", "high"],
};

/** What a verification is asked, beside its base. */
const TERMS: readonly OptionSpec[] = [
  LEVEL,
  { flags: "--oracle <dir>", description: "a folder of hidden checks, outside the repository", values: "folder" },
  { flags: "--scope <path...>", description: "paths or globs, from the root, that the change must stay within" },
  { flags: "--config <file>", description: "a config to use in place of the base's", values: "file" },
];
const REQUIRE: OptionSpec = { flags: "--require <test...>", description: "tests that must run and pass" };
const ALLOW_UNCONFINED: OptionSpec = {
  flags: "--allow-unconfined",
  description: "count a record that was made with no sandbox",
};
/** What a task is made of. */
export const TASK_TERMS: readonly OptionSpec[] = [
  { flags: "--title <text>", description: "the task in a line", required: true },
  { flags: "--file <file>", description: "its full text, such as an issue's; - reads standard input", values: "file" },
  { flags: "--requirement <text...>", description: "what must be true when it is done" },
  { flags: "--criterion <text...>", description: "how to tell" },
  { flags: "--non-goal <text...>", description: "what is not asked" },
  { flags: "--base <rev>", description: "the base (default: HEAD)" },
  ...TERMS,
  REQUIRE,
];
const TASK = { syntax: "[id]", description: "the task (default: this worktree's newest open one)" };
const GATE = { syntax: "[id]", description: "the gate (default: the one that is open)" };
const NOTE: OptionSpec = { flags: "--note <text>", description: "why, for the record" };
const TASK_JSON =
  "`id`, `state` (`open`, `finished`, `unverified` or `abandoned`), `title`, `description`, `requirements[]`, `criteria[]`, `nonGoals[]`, `scope[]`, `base`, `answers[]`";
const GATE_JSON =
  "`id`, `state` (`open`, `approved`, `rejected` or `superseded`), `task`, `tree`, `findings[]`, `decision`";

export const PROVE: readonly CommandSpec[] = [
  {
    name: "verify",
    group: "Prove",
    summary: "run the base's checks on the change, sandboxed, and sign a verdict",
    details:
      "Exits 0 for accepted, 1 for rejected, 2 for inconclusive and 3 for needs-review. An open task supplies the options that are left out.",
    effect: "runs the repository's code",
    options: [
      {
        flags: "--base <rev>",
        description: "compare with this (default: the open task's base, else the merge base with the default branch)",
      },
      { flags: "--committed", description: "examine HEAD, and not the working tree" },
      ...TERMS,
      REQUIRE,
      { flags: "--plan", description: "show what would run and why, and run nothing" },
      {
        flags: "--affected",
        description: "a quick check of only the tests that reach the change; it is partial, and never accepts",
      },
      { flags: "--fresh", description: "run everything again" },
      { flags: "--timeout <seconds>", description: "the longest that one command may take", range: [1, 86_400] },
      { flags: "--unconfined", description: "run with no sandbox; the record says so" },
      { flags: "--layout <layout>", description: "copy: use no mounts, as on macOS", values: ["mount", "copy"] },
      {
        flags: "--format <format>",
        description: "text, markdown, sarif, or github for annotations (default: text)",
        values: ["text", "markdown", "sarif", "github"],
      },
      {
        flags: "--also <format=file...>",
        description: "also write the result to a file, as json or in one of those formats",
      },
    ],
    json: "`verdict`, `tree`, `base` (its commit), `baseTree`, `examined`, `level`, `isolation` (`bubblewrap`, `seatbelt`, `unconfined` or `none`), `changed[]`, `checks[]` (`id`, `kind`, `status`, `cached`, `log`, `failsOnBase`, `tests`), `findings[]` (`rule`, `severity`, `message`, `hint`, `test`, `path`, `line`, `approved`, `impact`), `gate`, `task`, `record` (`sequence`, `hash`). With --affected, `partial` and `passed` take the place of the last three",
    examples: [
      "verify",
      "verify --plan",
      "verify --affected",
      "verify --base origin/main --committed --format markdown",
      "verify --require test_expiry --scope src/coupons",
    ],
    load: async () => (await import("../commands/verify.js")).verify,
  },
  {
    name: "attest",
    group: "Prove",
    summary: "check the chain of evidence, export it, or check an export",
    details: "Exits 1 if a link or a signature is wrong, or if no accepted record answers for --commit.",
    effect: "writes with --export",
    options: [
      { flags: "--pub <file>", description: "trust this PEM key alone", values: "file" },
      { flags: "--head <hash>", description: "a record's hash that the chain must contain" },
      {
        flags: "--export <dir>",
        description: "write the chain, the public key and the newest patch here",
        values: "folder",
      },
      { flags: "--no-patch", description: "leave the patch out of the export" },
      {
        flags: "--bundle <dir>",
        description: "check an export, and not this repository's chain; needs --pub",
        values: "folder",
      },
      { flags: "--commit <rev>", description: "demand an accepted record for this commit's tree" },
      { flags: "--base <rev>", description: "with --commit: the base that the record must have" },
      ...TERMS.map((option) => ({
        ...option,
        description: `with --commit: the ${option.flags.split(/\W+/)[1]} that the record must ${option === LEVEL ? "meet" : "have"}`,
      })),
      ALLOW_UNCONFINED,
      { flags: "--trailer", description: "print only the Evidence-Head line for a commit's message" },
    ],
    json: "`ok`, `records`, `head`, `problem`, `accepted` (the record that answers for `--commit`), `exported[]`",
    examples: [
      "attest",
      "attest --export evidence",
      "attest --bundle evidence --pub signer.pem --commit HEAD --base main",
    ],
    load: async () => (await import("../commands/attest.js")).attest,
  },
  {
    name: "task start",
    group: "Prove",
    summary: "say what is asked, and fix the base that it will be judged against",
    options: TASK_TERMS,
    json: TASK_JSON,
    examples: ['task start --title "Expire coupons on their last day" --scope src tests'],
    load: async () => (await import("../commands/task.js")).start,
  },
  {
    name: "task list",
    group: "Prove",
    summary: "list the tasks",
    json: "`tasks[]`, as for `task show`",
    examples: ["task list"],
    load: async () => (await import("../commands/task.js")).list,
  },
  {
    name: "task show",
    group: "Prove",
    summary: "print a task",
    argument: TASK,
    json: "as for `task start`, and `run`: as for `task run`, or `null` if it is not for a worker",
    examples: ["task show t-1"],
    load: async () => (await import("../commands/task.js")).show,
  },
  {
    name: "task answer",
    group: "Prove",
    summary: "record a decision that was made along the way",
    argument: { syntax: "<answer...>", description: "the decision, after the task's id if it is not the open one" },
    options: [{ flags: "--question <text>", description: "what had to be decided" }],
    json: "as for `task start`",
    examples: ['task answer --question "Whose midnight?" "The shop\'s"'],
    load: async () => (await import("../commands/task.js")).answer,
  },
  {
    name: "task finish",
    group: "Prove",
    summary: "review a task, and close it if the present tree is verified",
    details: "Otherwise it says UNVERIFIED, leaves the task open, and exits 1, or 3 if a gate is waiting.",
    argument: TASK,
    options: [
      { flags: "--force", description: "close it even so, as unverified" },
      { flags: "--abandon", description: "close it as given up" },
      ALLOW_UNCONFINED,
    ],
    json: "`id`, `state`, `verified`, `status` (`VERIFIED` or `UNVERIFIED`), `why`, `tree`, `task`, `changed[]`, `gates[]`, `record`",
    examples: ["task finish"],
    load: async () => (await import("../commands/task.js")).finish,
  },
  {
    name: "task recover",
    group: "Prove",
    summary: "after a crash, stop what was left running, and say what is still open",
    details: "Exits 1 if the chain does not check.",
    json: "`interrupted[]`, `running[]`, `stopped` (processes), `tasks[]`, `gates[]`, `chain`",
    examples: ["task recover"],
    load: async () => (await import("../commands/run.js")).recover,
  },
  {
    name: "gate list",
    group: "Prove",
    summary: "list what is waiting for a person",
    options: [{ flags: "--all", description: "also those that are decided or superseded" }],
    json: `\`gates[]\`: ${GATE_JSON}`,
    examples: ["gate list"],
    load: async () => (await import("../commands/gate.js")).list,
  },
  {
    name: "gate show",
    group: "Prove",
    summary: "print all that approving a gate would cover",
    argument: GATE,
    options: [{ flags: "--diff", description: "also print the change" }],
    json: "as for `gate list`, and `diff`",
    examples: ["gate show --diff"],
    load: async () => (await import("../commands/gate.js")).show,
  },
  {
    name: "gate approve",
    group: "Prove",
    summary: "approve a gate's findings, for as long as their content stays the same",
    effect: "signs a decision",
    argument: GATE,
    options: [NOTE],
    json: "as for `gate list`, and the new `verdict`",
    examples: ['gate approve --note "The old wording was wrong"'],
    load: async () => (await import("../commands/gate.js")).approve,
  },
  {
    name: "gate reject",
    group: "Prove",
    summary: "reject a gate's findings, or take an approval back",
    effect: "signs a decision",
    argument: GATE,
    options: [NOTE],
    json: "as for `gate approve`",
    examples: ['gate reject --note "Keep that test"'],
    load: async () => (await import("../commands/gate.js")).reject,
  },
  {
    name: "grant",
    group: "Prove",
    summary: "allow what the config's checks ask for: variables, files, ports and services",
    effect: "writes with --apply",
    options: [
      { flags: "--base <rev>", description: "read the config of this base" },
      { flags: "--config <file>", description: "read this config", values: "file" },
      { flags: "--revoke", description: "take back every grant" },
      { flags: "--apply", description: "record it" },
    ],
    json: "`applied`, `granted[]`, `changes[]`",
    examples: ["grant", "grant --apply"],
    load: async () => (await import("../commands/grant.js")).grant,
  },
];
