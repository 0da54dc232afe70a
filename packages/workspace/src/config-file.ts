import { readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { decodeText, SurefootError } from "@surefoot/common";
import type { Config } from "./config.js";
import { schema } from "./config-schema.js";
import { parseYamlFile } from "./yaml-file.js";

const MAX_BYTES = 256 * 1024;

export function parseConfigText(text: string, name: string): Config {
  return parseYamlFile(text, {
    name,
    schema,
    code: "BAD_CONFIG",
    hint: "`surefoot config schema` describes every setting.",
  });
}

export function readConfigFile(root: string, file: string): Config {
  return parseConfigText(readInside(root, file), file);
}

function readInside(root: string, file: string): string {
  try {
    const path = realpathSync.native(join(root, file));
    const stats = statSync(path);
    if (!path.startsWith(root + sep)) throw new Error("it links to a file outside the repository");
    if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error("it is not a file of at most 256 KiB");
    return decodeText(readFileSync(path));
  } catch (cause) {
    throw new SurefootError("BAD_CONFIG", `Cannot read ${file}: ${(cause as Error).message}.`, {
      hint: "Make it an ordinary, readable file, or delete it to use the defaults.",
      cause,
    });
  }
}
