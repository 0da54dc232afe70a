import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { SurefootError } from "@surefoot/common";

/** Refuses a path that cannot be written, before the long work whose result would go there. */
export function writable(path: string): string {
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
