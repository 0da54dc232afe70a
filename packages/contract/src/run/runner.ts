import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import { isSecretPath } from "@surefoot/common";
import { type Sandbox, type SandboxOptions, withSandbox, withScratch } from "@surefoot/sandbox";
import { sandboxEnvironment } from "@surefoot/sandbox/internal";
import { defaultDataFolder } from "@surefoot/workspace";
import type { Check } from "../check.js";
import { digest } from "../digest.js";
import { isForTests } from "../exam/roles.js";
import type { Case, RunSettings } from "../plan.js";
import type { Examination } from "../result.js";
import { execute, type Job, type Surroundings } from "./execute.js";
import { ownGoCache, warmGoCache } from "./go-cache.js";
import type { Installed } from "./installed.js";
import type { Layouts } from "./instrument.js";
import { stampOf, toolchainFingerprint } from "./machine.js";
import type { Run, Selection } from "./run.js";
import { stage } from "./stage.js";
import { RunStore } from "./store.js";

/** Raise this when a `Run` is read or made differently, so that older ones are not used. */
const RUN_FORMAT = 1;
const DEFAULT_TIMEOUT_MS = 15 * 60_000;

export interface Request {
  readonly check: Check;
  readonly only?: Selection;
  /** Run it though it has been run. */
  readonly again?: boolean;
  /** How long it took on the base, which lets a hang be stopped sooner. */
  readonly usualMs?: number;
}

/** Each check's runs on one tree, by id, oldest first. */
export type Runs = Map<string, Run[]>;

/** Runs checks on trees, each in a sandbox, unless the same has been run before. */
export class Runner {
  /** The checks that this runner has had to run. */
  readonly ran = new Set<string>();
  readonly #store: RunStore;
  readonly #env: NodeJS.ProcessEnv;
  readonly #toolchain: string;
  readonly #goCache: string | undefined;
  /** Runs of this verification, including those that are not worth keeping for the next. */
  readonly #own = new Map<string, Run[]>();
  readonly #used: Run[] = [];

  constructor(
    private readonly on: Case,
    private readonly installed: Installed,
    private readonly layouts: Layouts,
    private readonly settings: RunSettings,
  ) {
    this.#store = new RunStore(on.workspace);
    this.#env = settings.env ?? process.env;
    this.#goCache = ownGoCache(on, settings);
    this.#toolchain = toolchainFingerprint(
      this.#env,
      on.checks.map(({ argv }) => argv[0] ?? ""),
    );
  }

  /** `label` names the tree in progress messages. */
  async observe(tree: string, label: string, requests: readonly Request[]): Promise<Runs> {
    const sessions = new Map<string, Request[]>();
    for (const request of requests.filter((request) => !this.#isAnswered(tree, request))) {
      const { check } = request;
      // One that changes files must start from the tree as it is, and leave nothing behind for another.
      const group =
        check.lists === "changed" || check.hidden
          ? check.id
          : digest([check.needs.env, check.needs.files, check.needs.ports, check.needs.services.length > 0]);
      sessions.set(group, [...(sessions.get(group) ?? []), request]);
    }
    for (const group of sessions.values()) await this.#session(tree, label, group);
    const runs: Runs = new Map(requests.map(({ check }) => [check.id, this.#runs(tree, check)]));
    this.#used.push(...[...runs.values()].flat());
    return runs;
  }

  /** How long a check took on a tree, if it has run to its end there. */
  usualMs(tree: string, check: Check): number | undefined {
    return this.#runs(tree, check).findLast(({ only, status }) => !only && status !== null)?.durationMs;
  }

  /** What the runs that were asked for really had. */
  conditions(): Pick<Examination, "isolation" | "layout" | "toolchain"> {
    const { isolation = "none", layout = null } = this.#used[0] ?? {};
    return { isolation, layout, toolchain: Object.assign({}, ...this.#used.map(({ toolchain }) => toolchain)) };
  }

  #runs(tree: string, check: Check): Run[] {
    const key = this.#key(tree, check);
    const unkept = this.#own.get(key)?.filter((run) => !isWorthKeeping(run)) ?? [];
    return [...this.#store.runs(key), ...unkept];
  }

  #isAnswered(tree: string, { check, only, again }: Request): boolean {
    const runs = this.settings.fresh ? (this.#own.get(this.#key(tree, check)) ?? []) : this.#runs(tree, check);
    return !again && runs.some((run) => !run.only || digest(run.only) === digest(only));
  }

  #key(tree: string, check: Check): string {
    const { argv, cwd, set, needs, up, down, report, lists, hidden, kind } = check;
    const { dependencies, products } = this.installed.fingerprints;
    const builds = this.#prerequisites(check).map((build) => [build.argv, build.cwd]);
    const given = [needs.env.map((name) => this.#env[name]), this.#granted(check).map(contentOf)];
    const machine = [this.#toolchain, dependencies, builds.length > 0 || kind === "build" ? null : products];
    const { unconfined = false, layout } = this.settings;
    return digest([
      RUN_FORMAT,
      tree,
      kind,
      argv,
      cwd,
      set,
      needs,
      up,
      down,
      report,
      lists,
      hidden,
      builds,
      given,
      machine,
      unconfined,
      layout,
    ]);
  }

  #prerequisites({ after = [] }: Check): Check[] {
    return this.on.checks.filter(({ id }) => after.includes(id));
  }

  #granted({ needs }: Check): string[] {
    const home = this.#env.HOME ?? homedir();
    return needs.files
      .map((path) => resolve(this.on.workspace.root, path.replace(/^~(?=\/)/, home)))
      .filter((path) => existsSync(path));
  }

  async #session(tree: string, label: string, requests: readonly Request[]): Promise<void> {
    const { workspace, store, base, candidate, changes } = this.on;
    const first = requests[0]?.check;
    if (!first) return;
    const isInside = (path: string): boolean => !relative(workspace.root, path).startsWith("..");
    const granted = this.#granted(first);
    const copied = [
      ...this.installed.copied,
      ...granted.filter(isInside).map((path) => relative(workspace.root, path)),
    ];
    // A secret that is merely not ignored is in the tree, but is no more the tests' business than one that is.
    const omitted = changes.flatMap(({ path, before }) =>
      !before && isSecretPath(path) && !isForTests(path) && !path.endsWith(".npmrc") ? path : [],
    );
    const around: Surroundings = {
      layouts: this.layouts,
      signal: this.settings.signal,
      addLog: (text) => this.#store.addLog(text),
      withheld: {
        paths: [...this.installed.withheld, ...omitted].filter((path) => !copied.includes(path)),
        variables: Object.keys(this.#env).filter(
          (name) =>
            /^[A-Z]+_[A-Z_]+$/.test(name) &&
            !(name in sandboxEnvironment(this.#env, first.needs.env)) &&
            !/^(NO|NODE|RUST|PYTEST|FORCE)_/.test(name),
        ),
        isOwnModule: (name) =>
          [...base.paths, ...candidate.paths].some(
            (path) => `/${path}`.includes(`/${name}/`) || `/${path}`.includes(`/${name}.`),
          ),
      },
    };
    await withScratch(async (scratch) => {
      const folder = join(scratch, "tree");
      await stage({ workspace, store, tree, copied, omitted, written: first.hidden?.files ?? {} }, folder);
      const options = this.#sandboxOptions(
        first,
        folder,
        granted.filter((path) => !isInside(path)),
      );
      if (this.#goCache) await warmGoCache(this.#goCache, this.on, options, this.settings.signal);
      await withSandbox(options, async (sandbox) => {
        writeFileSync(join(folder, ".git/objects/info/alternates"), `${sandbox.lent.join("\n")}\n`);
        await this.#runAll(sandbox, tree, label, requests, around);
      });
    });
  }

  async #runAll(
    sandbox: Sandbox,
    tree: string,
    label: string,
    requests: readonly Request[],
    around: Surroundings,
  ): Promise<void> {
    const done = new Set<string>();
    const run = async (request: Request): Promise<Run> => {
      done.add(request.check.id);
      this.settings.onProgress?.({ check: request.check.id, on: label });
      return execute(sandbox, this.#job(request), around);
    };
    for (const request of requests) {
      for (const check of this.#prerequisites(request.check))
        if (!done.has(check.id))
          await run({ check: request.check.hidden ? { ...check, hidden: request.check.hidden } : check });
      const [result, key] = [await run(request), this.#key(tree, request.check)];
      this.ran.add(request.check.id);
      this.#own.set(key, [...(this.#own.get(key) ?? []), result]);
      if (isWorthKeeping(result)) this.#store.add(key, result);
    }
  }

  #job({ check, only, usualMs }: Request): Job {
    const seconds = this.settings.timeoutSeconds ?? check.timeoutSeconds;
    const patience = usualMs === undefined ? Infinity : Math.max(60_000, usualMs * 10);
    return { check, only, timeoutMs: seconds ? seconds * 1000 : Math.min(DEFAULT_TIMEOUT_MS, patience) };
  }

  #sandboxOptions({ needs }: Check, folder: string, granted: readonly string[]): SandboxOptions {
    const { workspace, store, config, hidden } = this.on;
    const { memoryMegabytes, outputMegabytes, processes } = config.verify;
    return {
      folder,
      standsFor: workspace.root,
      layers: [this.installed.layers, this.#goCache ?? []].flat(),
      readable: [...this.installed.readable, ...granted.filter(isAbsolute)],
      lent: store.folders,
      hidden: [
        join(workspace.dataFolder, ".."),
        defaultDataFolder(),
        workspace.git?.commonDir ?? [],
        ...hidden,
        ...this.installed.secrets,
      ].flat(),
      env: { ...this.#env, ...(this.#goCache && { GOCACHE: this.#goCache }) },
      allowEnv: needs.env,
      ports: needs.ports,
      notRoot: needs.services.length > 0,
      layout: this.settings.layout,
      unconfined: this.settings.unconfined,
      limits: {
        ...(memoryMegabytes && { memoryBytes: memoryMegabytes * 2 ** 20 }),
        ...(outputMegabytes && { outputBytes: outputMegabytes * 2 ** 20 }),
        ...(processes && { processes }),
      },
    };
  }
}

/** A run that a limit or the machine spoiled should be tried again next time, and should not make a test look flaky. */
function isWorthKeeping({ ended, cause }: Run): boolean {
  return ended === "exited" && !cause;
}

function contentOf(path: string): string {
  const stats = statSync(path);
  return stats.isFile() && stats.size < 2 ** 20 ? digest(readFileSync(path)) : stampOf(path);
}
