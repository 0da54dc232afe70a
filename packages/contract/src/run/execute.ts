// One check, in a sandbox that is already open.
import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { printable, redactSecrets } from "@surefoot/common";
import type { RunOptions, RunResult, Sandbox } from "@surefoot/sandbox";
import { type Check, runsTests, spell } from "../check.js";
import { digest } from "../digest.js";
import { plainGoLog } from "../reports/go.js";
import { type Cause, causeOfFailure, causeOfReplay, causeOfRun, type Withheld } from "./causes.js";
import { instrument, type Layouts } from "./instrument.js";
import type { ObservedTest, Run, Selection } from "./run.js";
import { startServices } from "./services.js";

export interface Job {
  readonly check: Check;
  readonly only?: Selection;
  readonly timeoutMs: number;
}

export interface Surroundings {
  readonly layouts: Layouts;
  readonly withheld: Withheld;
  readonly signal?: AbortSignal;
  addLog(text: string): string;
}

/** As in CI: no prompts, no network, and no result from a build tool's cache. */
const UNATTENDED = {
  CI: "true",
  TERM: "dumb",
  GOPROXY: "off",
  CARGO_NET_OFFLINE: "true",
  UV_OFFLINE: "1",
  COREPACK_ENABLE_NETWORK: "0",
  COREPACK_ENABLE_AUTO_PIN: "0",
  npm_config_update_notifier: "false",
  npm_config_offline: "true",
  pnpm_config_verify_deps_before_run: "false",
  pnpm_config_pm_on_fail: "ignore",
  TURBO_FORCE: "true",
  TURBO_TELEMETRY_DISABLED: "1",
  NX_SKIP_NX_CACHE: "true",
  NX_DAEMON: "false",
  WIREIT_CACHE: "none",
};
/** Keeps pnpm 10 from fetching the version that a project pins. npm would warn of it. */
const THIS_PNPM = { npm_config_manage_package_manager_versions: "false" };
const MAX_LOG_CHARACTERS = 8_000_000;
const MAX_MESSAGE = 300;
const ERROR_LINE = /^.*(\berror\b|\bfail(ed|ure)?\b|\bpanic|\bfatal\b|\bwarn\]|:\d+:\d+: ).*$/gim;

export async function execute(sandbox: Sandbox, { check, only, timeoutMs }: Job, around: Surroundings): Promise<Run> {
  const options = {
    cwd: check.cwd,
    env: { ...UNATTENDED, ...(check.argv[0] === "pnpm" && THIS_PNPM), ...check.set },
    timeoutMs,
    signal: around.signal,
  };
  const versions = probeVersions(sandbox, check);
  const services = await startServices(sandbox, check.needs.services, options);
  const env = { ...services.env, ...options.env };
  const tools =
    runsTests(check) && !check.hidden ? instrument(sandbox, check, only ?? null, around.layouts, env) : undefined;
  if (tools) await sandbox.run(["touch", `${sandbox.temp}/started`]);
  const steps = services.failure
    ? { result: services.failure, before: "", after: "" }
    : await runSteps(sandbox, check, { ...options, env }, tools?.env);
  const toolchain = await versions;
  await sandbox.stopAll();

  const { result } = steps;
  const clean = cleaner(sandbox, check);
  const output = stripVTControlCharacters(result.ended === "output" ? clip(result.output, 200_000) : result.output);
  const { report, foreign = [] } = (await tools?.read(output)) ?? {};
  const log = clean(clip(steps.before + plainGoLog(output) + steps.after, MAX_LOG_CHARACTERS));
  const tests = report?.tests.map(({ file, name, status, message = "" }): ObservedTest => {
    const place = { file: clean(file), name: clean(name).replace(/\s+/g, " "), status };
    if (status !== "failed") return place;
    return { ...place, message: gist(clean(message)), cause: causeOfFailure(message, around.withheld) };
  });
  const isFailedAlone = result.status !== 0 && !tests?.some(({ status }) => status === "failed");
  const cause: Cause | undefined =
    (services.failure && {
      rule: "missing-tool",
      what: `could not start a service (${gist(log.slice(-300))})`,
      hint: "Install it, or correct its argv and port.",
    }) ??
    (result.ended === "missing"
      ? { rule: "missing-tool", what: `needs ${check.argv[0]}, which is not installed` }
      : undefined) ??
    (foreign.length > 0
      ? { rule: "wrong-code-tested", what: `imported ${foreign[0]}, and not from the snapshot` }
      : undefined) ??
    (result.status !== 0 && !tests?.some(({ status }) => status === "passed") ? causeOfRun(log) : undefined) ??
    (isFailedAlone && !check.hidden ? causeOfFailure(log.slice(-6000), around.withheld) : undefined) ??
    (tools ? causeOfReplay(log, Boolean(report)) : undefined);
  const isHiddenPass = result.output.includes(check.hidden?.expectOutput ?? "");
  const errors = (log.slice(-200_000).match(ERROR_LINE) ?? log.trim().split("\n").slice(-1)).filter(
    (line) => !/^npm (error|ERR!)|ELIFECYCLE|^make.*\*\*\*|^>|\bfail 0$/.test(line),
  );
  return {
    only: only ?? null,
    ended: result.ended,
    status: isHiddenPass ? result.status : result.status || 1,
    durationMs: result.durationMs,
    timeoutMs,
    isolation: sandbox.isolation,
    layout: sandbox.layout,
    toolchain,
    log: check.hidden ? digest(log) : around.addLog(log),
    report: report && tests ? { ...report, tests, unfinished: report.unfinished.map(clean) } : null,
    listed: (await listedFiles(sandbox, check, output)).map(clean),
    errors: check.hidden ? [] : [...new Set(errors.map((line) => line.trim().slice(0, MAX_MESSAGE)))].slice(0, 500),
    cause: (check.hidden && cause?.rule === "missing-tool" && result.ended !== "missing" ? undefined : cause) ?? null,
  };
}

/** `down` runs whatever became of the others, and even after an abort. */
async function runSteps(
  sandbox: Sandbox,
  { up, argv, down }: Check,
  options: RunOptions,
  instruments = {},
): Promise<{ result: RunResult; before: string; after: string }> {
  const shown = (words: readonly string[], { output }: RunResult): string =>
    `$ ${spell(words)}\n${stripVTControlCharacters(output)}`;
  const steps = { before: "", after: "" };
  let result: RunResult;
  try {
    const prepared = up && (await sandbox.run(up, options));
    if (up && prepared?.status === 0) steps.before = shown(up, prepared);
    result =
      prepared && prepared.status !== 0
        ? prepared
        : await sandbox.run(argv, { ...options, env: { ...options.env, ...instruments } });
  } finally {
    if (down) steps.after = shown(down, await sandbox.run(down, { ...options, signal: undefined }));
  }
  return { result, ...steps };
}

const VERSIONS: Partial<Record<Check["ecosystem"], string[]>> = {
  javascript: ["node", "--version"],
  go: ["go", "version"],
  cargo: ["rustc", "--version"],
  maven: ["java", "--version"],
  make: ["make", "--version"],
};

async function probeVersions(sandbox: Sandbox, { ecosystem, argv, cwd }: Check): Promise<Record<string, string>> {
  const isKnown = /^(node|npm|python3?|cargo|make)$/.test(argv[0] ?? "");
  const probe =
    ecosystem === "python"
      ? [...argv.slice(0, argv.indexOf("-m")), "--version"]
      : (VERSIONS[ecosystem] ?? (isKnown && [argv[0] ?? "", "--version"]));
  if (!probe) return {};
  const { output } = await sandbox.run(probe, { cwd, env: UNATTENDED });
  const version = /\d+\.\d+(\.\d+)?/.exec(output)?.[0];
  return version ? { [ecosystem === "python" ? "python" : (probe[0] ?? "")]: version } : {};
}

async function listedFiles(sandbox: Sandbox, { lists, cwd }: Check, output: string): Promise<string[]> {
  if (lists === "printed")
    return output.split("\n").flatMap((line) => (/^[^:]+\.\w+$/.test(line) ? posix.join(cwd, line) : []));
  if (lists !== "changed") return [];
  const changed = await sandbox.run([
    "git",
    "ls-files",
    "-z",
    "--modified",
    "--others",
    "--exclude-standard",
    "--directory",
    "--no-empty-directory",
  ]);
  return changed.status === 0
    ? changed.output
        .split("\0")
        .filter((path) => path && !/(^|\/)(node_modules|\.?venv|\.\w+_cache|__pycache__|target)\/?$/.test(path))
    : ["(unknown: git failed)"];
}

/** Takes out secrets, control characters, and the paths that differ from run to run. */
function cleaner(sandbox: Sandbox, { needs }: Check): (text: string) => string {
  const granted = needs.env.map((name) => sandbox.env[name] ?? "").filter((value) => value.length >= 8);
  return (text) => {
    const known = granted.reduce((rest, value) => rest.replaceAll(value, "[redacted]"), stripVTControlCharacters(text));
    return printable(
      redactSecrets(
        known.replaceAll("\r\n", "\n").replaceAll(`file://${sandbox.root}/`, "").replaceAll(`${sandbox.root}/`, ""),
      ),
    );
  };
}

function clip(text: string, most: number): string {
  return text.length <= most
    ? text
    : `${text.slice(0, most / 2)}\n[${text.length - most} characters left out]\n${text.slice(-most / 2)}`;
}

/** The first lines of a message, without its stack. */
function gist(message: string): string {
  const lines = message
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !/^(at |note: run with)/.test(line));
  const marked = lines.filter((line) => /^E {2,}/.test(line) || /^\w*Error\b/.test(line));
  const start = /^\w*Error\b|^assert/.test(lines[0] ?? "") || marked.length === 0 ? lines : marked;
  return start.slice(0, 3).join(" ").replace(/\s+/g, " ").slice(0, MAX_MESSAGE);
}
