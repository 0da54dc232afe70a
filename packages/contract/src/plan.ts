// What a verification will look at and run. Nothing here runs the repository's code.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { Layout } from "@surefoot/sandbox";
import {
  type Base,
  type Config,
  defaultBase,
  type Level,
  ObjectStore,
  parseConfig,
  resolveBase,
  snapshotTree,
  type Workspace,
} from "@surefoot/workspace";
import { type Check, meetsLevel } from "./check.js";
import { digest } from "./digest.js";
import { declaredChecks, discoverChecks, withSettings } from "./discover/discover.js";
import type { Machine } from "./discover/project.js";
import { type Oracle, readOracle } from "./oracle/read.js";
import { checkPatterns } from "./policy.js";
import { findProgram } from "./run/machine.js";
import { type Change, Snapshot } from "./snapshot.js";

/** What is asked. A record answers only this. */
export interface Question {
  /** A revision. Default: the merge base with the default branch. */
  base?: string | Base;
  /** Examine `HEAD`, and not the working tree. */
  committed?: boolean;
  /** Examine this git tree, from the repository or from a snapshot, with the checkout's dependencies. */
  tree?: string;
  /** Default: the config's, which is `standard`. */
  level?: Level;
  /** A config to use in place of the base's. */
  config?: { readonly name: string; readonly text: string };
  /** A folder of hidden checks, outside the repository. */
  oracle?: string;
  /** Further folders that no check may see. */
  hidden?: readonly string[];
  /** Globs that every changed path must match. */
  scope?: readonly string[];
  /** Tests that must run and pass. */
  require?: readonly string[];
  /** An empty change needs review, as it does for a task. */
  needsChange?: boolean;
}

export interface RunSettings {
  /** Run everything again. What earlier runs saw still counts towards flakiness. */
  fresh?: boolean;
  unconfined?: boolean;
  layout?: Layout;
  /** For each command, in place of the config's. */
  timeoutSeconds?: number;
  /** Default: this process's. */
  env?: NodeJS.ProcessEnv;
  onProgress?: (step: { readonly check: string; readonly on: string }) => void;
  signal?: AbortSignal;
}

export interface Plan {
  readonly base: Base;
  readonly tree: string;
  readonly examined: "working tree" | "HEAD" | "candidate";
  readonly level: Level;
  /** The level that the base's own config asks of a finished task. */
  readonly requiredLevel: Level;
  /** `null` if the defaults apply. */
  readonly configFile: { readonly name: string; readonly sha256: string; readonly from: "base" | "given" } | null;
  readonly changed: readonly string[];
  /** Those of this level, in the order that they run. */
  readonly checks: readonly Check[];
  /** Those that only a higher level runs. */
  readonly higher: readonly Check[];
}

/** A plan, with all that was read to make it. */
export interface Case extends Omit<Plan, "base"> {
  readonly workspace: Workspace;
  readonly store: ObjectStore;
  readonly from: Base;
  readonly base: Snapshot;
  readonly candidate: Snapshot;
  readonly changes: readonly Change[];
  readonly config: Config;
  readonly oracle: Oracle | null;
  readonly machine: Machine;
  /** Paths that no check may see. */
  readonly hidden: readonly string[];
}

export const CONFIG_FILE = /^\.surefoot\/config\.ya?ml$/i;
const ORDER: Check["kind"][] = [
  "build",
  "test",
  "integration",
  "types",
  "lint",
  "race",
  "extra",
  "format",
  "generator",
];

export async function planVerification(
  workspace: Workspace,
  question: Question & Pick<RunSettings, "env"> = {},
): Promise<Plan> {
  const { from, tree, examined, level, requiredLevel, configFile, changed, checks, higher } = await openCase(
    workspace,
    question,
  );
  return { base: from, tree, examined, level, requiredLevel, configFile, changed, checks, higher };
}

export async function openCase(workspace: Workspace, question: Question & Pick<RunSettings, "env">): Promise<Case> {
  const oracle = question.oracle === undefined ? null : readOracle(question.oracle, workspace);
  const from =
    typeof question.base === "object"
      ? question.base
      : question.base === undefined
        ? await defaultBase(workspace)
        : await resolveBase(workspace, question.base);
  const tree =
    question.tree ?? (question.committed ? (await resolveBase(workspace, "HEAD")).tree : await snapshotTree(workspace));
  const store = new ObjectStore(workspace);
  const listing = Snapshot.of(store, from.tree);
  const [base, candidate] = await Promise.all([listing, tree === from.tree ? listing : Snapshot.of(store, tree)]);
  oracle?.checkApartFrom(candidate);
  const changes = base.changesTo(candidate);
  const changed = changes.map(({ path }) => path);

  const own = await configOf(base);
  const file = question.config ?? own;
  const config = await parseConfig(file?.text ?? "", file?.name ?? "");
  checkPatterns(config, base, file?.name ?? "");
  const machine: Machine = {
    hasProgram: (name) => findProgram(name, question.env ?? process.env) !== undefined,
    hasPath: (path) => existsSync(join(workspace.root, path)),
  };
  const found =
    config.checks.length > 0 ? declaredChecks(config, file?.name ?? "") : await discoverChecks(base, machine);
  const all = found
    .map((check) => withSettings(check, config))
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const level = question.level ?? config.verify.level;
  return {
    ...{ workspace, store, from, tree, base, candidate, changes, changed, config, oracle, machine, level },
    examined: question.tree ? "candidate" : question.committed ? "HEAD" : "working tree",
    requiredLevel: config.verify.level,
    configFile: file ? { name: file.name, sha256: digest(config), from: question.config ? "given" : "base" } : null,
    checks: all.filter((check) => meetsLevel(level, check.level)),
    higher: all.filter((check) => !meetsLevel(level, check.level)),
    hidden: [oracle?.folder ?? [], question.hidden ?? []].flat(),
  };
}

async function configOf(base: Snapshot): Promise<Question["config"]> {
  const [name, other] = base.paths.filter((path) => CONFIG_FILE.test(path));
  if (other)
    throw new SurefootError("BAD_CONFIG", `The base holds both ${name} and ${other}.`, {
      hint: "Merge them, and commit that.",
    });
  if (!name) return undefined;
  await base.load([name]);
  return { name: `${name} (in the base)`, text: base.text(name) };
}
