import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { SurefootError } from "@surefoot/common";

/** Refuses a path that cannot be written, before the long work whose result would go there. */
export function writable(path: string): string {
  if (existsSync(path) && statSync(path).isDirectory())
    throw new SurefootError("UNWRITABLE_FILE", `${path} is a folder.`, { hint: "Name a file." });
  return permitted(path);
}

function permitted(path: string): string {
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    return path;
  } catch (cause) {
    throw new SurefootError("UNWRITABLE_FILE", `Cannot write ${path}.`, {
      hint: "Name a file in a folder that exists.",
      cause,
    });
  }
}

/** The same for a folder, which is made if need be. */
export function writableFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
  } catch (cause) {
    throw new SurefootError("UNWRITABLE_FILE", `Cannot make the folder ${path}.`, {
      hint: "Name a folder, and not a file.",
      cause,
    });
  }
  return permitted(path);
}
