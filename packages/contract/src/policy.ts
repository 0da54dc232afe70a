// What the paths of a change say, before anything is run.
import { SurefootError } from "@surefoot/common";
import { type Config, git, type Needs } from "@surefoot/workspace";
import { globMatcher, lineMatcher } from "@surefoot/workspace/internal/patterns";
import { type Check, spell } from "./check.js";
import { isLockfile } from "./exam/roles.js";
import { type Finding, finding, some } from "./finding.js";
import type { Case, Question } from "./plan.js";
import type { Snapshot } from "./snapshot.js";

/** Surefoot's own policy, which the next change would be judged by. */
const ALWAYS_PROTECTED = ["/.surefoot/config.yaml", "/.surefoot/config.yml"];

/** An entry that matches nothing protects nothing, and its author would never know. */
export function checkPatterns(config: Config, base: Snapshot, file: string): void {
  for (const key of ["protected", "require_tests"] as const) {
    const idle = config[key].find((entry) => !base.paths.some(lineMatcher([entry.replace(/^!/, "")])));
    if (idle === undefined) continue;
    throw new SurefootError("BAD_CONFIG", `${file}: the ${key} entry "${idle}" matches no file of the base.`, {
      hint: "Correct or remove it, and commit that. Until then, name a corrected copy with --config.",
    });
  }
}

export async function policyFindings(on: Case, { scope = [], needsChange }: Question): Promise<Finding[]> {
  const isProtected = lineMatcher([...on.config.protected, ...ALWAYS_PROTECTED]);
  const isInScope = scope.length > 0 ? globMatcher(scope) : () => true;
  const findings = on.changes.flatMap(({ path, after }) => {
    const details = { path, content: after ?? null };
    const late = /^\.surefoot\//i.test(path) ? " It takes effect once it is in the base, or with --config." : "";
    return [
      isProtected(path) ? finding("protected-path", `${path} is protected.${late}`, details) : [],
      isInScope(path) ? [] : finding("out-of-scope", `${path} is outside the scope (${some(scope)}).`, details),
      isLockfile(path) ? finding("lockfile-changed", `${path} changed.`, { path }) : [],
    ].flat();
  });
  if (on.changes.length === 0) {
    const message = `There is no change: the ${on.examined} is the same as the base.`;
    findings.push(
      needsChange
        ? finding("empty-change", message, { content: [on.tree, needsChange] })
        : finding("no-change", message),
    );
  }
  return on.examined !== "working tree" ? findings : [...findings, ...(await dirtySubmodules(on))];
}

/** A tree names only a submodule's commit, so edits inside one would go unexamined. */
async function dirtySubmodules({ workspace, candidate }: Case): Promise<Finding[]> {
  const paths = candidate.paths.filter((path) => candidate.files.get(path)?.mode === "160000");
  if (paths.length === 0) return [];
  const status = await git(workspace.root, [
    "--literal-pathspecs",
    "status",
    "--porcelain=v2",
    "-z",
    "--ignore-submodules=none",
    "--",
    ...paths,
  ]);
  const dirty = [...status.toString().matchAll(/(?:^|\0)1 \S+ S.(?:M.|.U)(?: \S+){5} ([^\0]*)/g)];
  return dirty.map(([, path]) =>
    finding("submodule-changed", `The submodule ${path} has changes that are not committed.`, { path }),
  );
}

/** What checks need beyond the sandbox's defaults, each as one line that a grant can name. */
export function needsOf(checks: readonly Pick<Check, "needs">[]): string[] {
  const lines = ({ env, files, ports, services }: Needs): string[] => [
    ...env.map((name) => `env ${name}`),
    ...files.map((path) => `file ${path}`),
    ...ports.map((port) => `port ${port}`),
    ...services.map((service) => `service ${typeof service === "string" ? service : spell(service.argv)}`),
  ];
  return [...new Set(checks.flatMap(({ needs }) => lines(needs)))].sort();
}
