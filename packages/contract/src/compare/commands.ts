// Judging a command as a whole: by its exit status, and the files that it names.
import { type Check, spell } from "../check.js";
import { type Finding, finding, some } from "../finding.js";
import type { Cause } from "../run/causes.js";
import { hasPassed, type Run } from "../run/run.js";

const LIMITS = {
  output: ["printed more than the limit", "outputMegabytes"],
  memory: ["used more memory than the limit", "memoryMegabytes"],
  processes: ["started more processes than the limit", "processes"],
  time: ["ran out of time", "timeoutSeconds"],
} as const;

export const named = ({ id, argv, cwd, hidden }: Check): string => (hidden ? id : `${id} (\`${spell(argv, cwd)}\`)`);

export function causeFinding(check: Check, { rule, what, hint }: Cause, test?: string): Finding {
  // One test's need can be recorded as a known failure. A whole check that could not run never passes.
  return finding(rule, `${test ?? named(check)} ${what}.`, { check: check.id, test, hint, content: test && what });
}

export function stoppedFinding(check: Check, { ended, report, timeoutMs }: Run): Finding {
  const [what, setting] =
    ended in LIMITS
      ? LIMITS[ended as keyof typeof LIMITS]
      : [ended === "disk" ? "filled the disk" : "took its sandbox down"];
  const test = report?.unfinished[0];
  const hint = setting
    ? `Fix it. If it needs more, raise verify.${setting} in .surefoot/config.yaml.`
    : "Read its log, and fix it.";
  const when = ended === "time" ? ` after ${Math.round(timeoutMs / 1000)} s` : "";
  return finding("limit-passed", `${named(check)} ${what}, and was stopped${when}${test ? ` in ${test}` : ""}.`, {
    check: check.id,
    test,
    hint,
  });
}

/** Why a run shows nothing either way, if it does not. */
export function spoiled(check: Check, run: Run): Finding | undefined {
  return run.cause ? causeFinding(check, run.cause) : run.ended === "exited" ? undefined : stoppedFinding(check, run);
}

export interface Failure {
  readonly check: Check;
  /** The candidate's runs and the base's, oldest first. At least one of the candidate's has failed. */
  readonly runs: readonly Run[];
  readonly base: readonly Run[];
  readonly tree: string;
  readonly changed: readonly string[];
}

/** Numbers move with any edit, so errors are compared without them. */
const steady = (line: string): string => line.replace(/\b(0x)?[\da-f]*\d[\da-f.]*/gi, "");

export function judgeFailure(failure: Failure): Finding[] {
  const { check, runs, base, tree } = failure;
  const [run, before] = [runs.findLast((one) => !hasPassed(one)), base.findLast((one) => !hasPassed(one))];
  if (!run) return [];
  if (run.listed.length > 0) return judgeListed(failure, run, before?.listed ?? []);
  const details = { check: check.id };
  if (runs.some(hasPassed) || (before && base.some(hasPassed)))
    return [
      finding("flaky", `${named(check)} has both passed and failed on one tree.`, { ...details, content: check.argv }),
    ];
  const old = new Set(before?.errors.map(steady));
  const fresh = run.errors.filter((line) => !old.has(steady(line)));
  const said = (fresh[0] ?? run.errors[0] ?? "") && `: ${fresh[0] ?? run.errors[0]}`;
  const [, path, line] = /^:(?: --> | )(?:\.\/)?([^\s:(]+\.\w+)[:(](\d+)/.exec(said) ?? [];
  const place = { ...details, path, line: Number(line) || undefined };
  if (before) {
    // With no results to go by, a known failure would hide any new one, so its approval holds for one tree.
    const content = check.kind === "test" || check.kind === "integration" || fresh.length > 0 ? tree : [...old].sort();
    const how = fresh.length > 0 ? "fails on the base too, but differently" : "fails on the base too";
    return [finding("still-failing", `${named(check)} ${how}${said}`, { ...place, content })];
  }
  if (check.kind === "format") return [unformatted(failure, [], said)];
  return [finding("check-failed", `${named(check)} exits ${run.status}, and passes on the base${said}`, place)];
}

function judgeListed(failure: Failure, { listed }: Run, old: readonly string[]): Finding[] {
  const { check, changed, tree } = failure;
  const fresh = listed.filter((path) => !old.includes(path));
  if (check.kind === "format") {
    const own = fresh.filter((path) => changed.includes(path));
    return own.length > 0 ? [unformatted(failure, own, `: ${some(own)}`)] : [];
  }
  const details = {
    check: check.id,
    path: fresh[0] ?? listed[0],
    hint: `Run \`${spell(check.fix ?? check.argv, check.cwd)}\`, and keep what it writes.`,
  };
  const message = `${some(fresh.length > 0 ? fresh : listed)}: not what ${named(check)} generates`;
  return [
    fresh.length > 0
      ? finding("generated-stale", `${message}.`, details)
      : finding("still-failing", `${message}, on the base too.`, { ...details, content: tree }),
  ];
}

function unformatted({ check, tree, changed }: Failure, paths: readonly string[], said: string): Finding {
  const { fix, cwd, ecosystem } = check;
  const takesFiles = ecosystem === "go" || ecosystem === "python" || fix?.includes("prettier");
  const files = takesFiles
    ? (paths.length > 0 ? paths : changed.filter((path) => said.includes(path))).map((path) =>
        cwd === "." ? path : path.slice(cwd.length + 1),
      )
    : [];
  const argv = fix && [...fix, ...(takesFiles && files.length === 0 ? ["."] : files)];
  const hint = argv ? `Run \`${spell(argv, cwd)}\`.` : `Format the files that \`${spell(check.argv, cwd)}\` names.`;
  return finding("unformatted", `Not formatted${said}`, { check: check.id, path: paths[0], hint, content: tree });
}
