import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { DeclaredCheck, VerifySettings } from "./check-settings.js";
import type { Price, RunSettings } from "./run-settings.js";
import type { ScanSettings, SentinelSettings } from "./scan-settings.js";
import type { ForemanSettings, JudgmentSettings } from "./watch-settings.js";
import type { Workspace } from "./workspace.js";

/** The settings of `.surefoot/config.yaml`, with defaults filled in. */
export interface Config {
  readonly index: {
    /** Paths to leave out, written like lines of `.gitignore`. */
    readonly exclude: readonly string[];
    /** Paths to index even though they look generated or minified. */
    readonly include: readonly string[];
    readonly maxFileKilobytes: number;
  };
  readonly brief: { readonly budget: number; readonly top: number };
  /** What `verify` runs, in place of what it would discover. */
  readonly checks: readonly DeclaredCheck[];
  /** Paths that no change may touch without approval, written like lines of `.gitignore`. */
  readonly protected: readonly string[];
  /** Paths in which a passing test has to reach each changed declaration, written the same way. */
  readonly require_tests: readonly string[];
  readonly verify: VerifySettings;
  readonly guard: {
    readonly mode: GuardMode;
    readonly largeFileKilobytes: number;
    /** Files to treat as secret, and files not to, written like lines of `.gitignore`. */
    readonly secrets: readonly string[];
    readonly readable: readonly string[];
  };
  readonly run: RunSettings;
  readonly scan: ScanSettings;
  readonly sentinel: SentinelSettings;
  readonly foreman: ForemanSettings;
  readonly judgment: JudgmentSettings;
  /** By model. These come before the built-in prices. */
  readonly prices: Readonly<Record<string, Price>>;
}

export const GUARD_MODES = ["off", "observe", "standard", "strict"] as const;
export type GuardMode = (typeof GUARD_MODES)[number];

export interface LoadedConfig {
  readonly config: Config;
  /** The file that was read, relative to the root, or `null` if there is none. */
  readonly file: string | null;
}

export const DEFAULTS: Config = {
  index: { exclude: [], include: [], maxFileKilobytes: 1024 },
  brief: { budget: 3000, top: 10 },
  checks: [],
  protected: [],
  require_tests: [],
  verify: {
    level: "standard",
    env: [],
    files: [],
    ports: [],
    services: [],
    set: {},
    onStop: "run",
    stopWaitSeconds: 27,
  },
  guard: { mode: "standard", largeFileKilobytes: 64, secrets: [], readable: [] },
  run: { attempts: 3, silentSeconds: 900, review: "none", task: {}, day: {}, agents: {} },
  scan: { exclude: [], on: [], off: [] },
  sentinel: { units: 5, jobs: 2 },
  foreman: { mode: "observe", inRuns: "steer", every: 4, bars: {} },
  judgment: {
    deadlineSeconds: 10,
    sites: { brief: "logged", "weakened-test": "logged", foreman: "logged", triage: "logged" },
  },
  prices: {},
};

/** Reads the optional config file. Throws `BAD_CONFIG`, naming the line and the key. */
export async function loadConfig(workspace: Workspace): Promise<LoadedConfig> {
  const file = findConfigFile(workspace.root);
  if (!file) return { config: DEFAULTS, file };
  // Most repositories have no config, and should not wait for the YAML parser and the validator to load.
  const { readConfigFile } = await import("./config-file.js");
  return { config: readConfigFile(workspace.root, file), file };
}

/** Reads a config's text, such as that of an earlier commit. `name` is for errors. Throws `BAD_CONFIG`. */
export async function parseConfig(text: string, name: string): Promise<Config> {
  return text.trim() ? (await import("./config-file.js")).parseConfigText(text, name) : DEFAULTS;
}

/** The config file's JSON Schema, for editors. */
export async function configJsonSchema(): Promise<object> {
  return (await import("./config-schema.js")).jsonSchema();
}

function findConfigFile(root: string): string | null {
  const folder = join(root, ".surefoot");
  if (!existsSync(`${folder}/.`)) return null;
  const [name, other] = readdirSync(folder).filter((entry) => /^config\.ya?ml$/i.test(entry));
  if (other) {
    throw new SurefootError("BAD_CONFIG", `.surefoot holds both ${name} and ${other}.`, {
      hint: "Merge them into .surefoot/config.yaml, and delete the other.",
    });
  }
  return name ? `.surefoot/${name}` : null;
}
