import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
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
}

export interface LoadedConfig {
  readonly config: Config;
  /** The file that was read, relative to the root, or `null` if there is none. */
  readonly file: string | null;
}

export const DEFAULTS: Config = {
  index: { exclude: [], include: [], maxFileKilobytes: 1024 },
  brief: { budget: 3000, top: 10 },
};

/** Reads the optional config file. Throws `BAD_CONFIG`, naming the line and the key. */
export async function loadConfig(workspace: Workspace): Promise<LoadedConfig> {
  const file = findConfigFile(workspace.root);
  if (!file) return { config: DEFAULTS, file };
  // Most repositories have no config, and should not wait for the YAML parser and the validator to load.
  const { readConfigFile } = await import("./config-file.js");
  return { config: readConfigFile(workspace.root, file), file };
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
