import { createReadStream, existsSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText, SurefootError } from "@surefoot/common";
import type { Context } from "./context.js";

/** A path that the user typed: from the `-C` folder, as git reads it, or else from where they stand. */
export function givenPath(context: Context, path: string): string {
  const inside = resolve(context.folder, path);
  return existsSync(inside) || !existsSync(path) ? inside : resolve(path);
}

/** The text of a file, or of standard input for `-`. Reading stops as soon as there is more than `maxBytes`. */
export async function readText(context: Context, file: string, maxBytes: number): Promise<string> {
  const name = file === "-" ? "Standard input" : file;
  const parts: Buffer[] = [];
  let size = 0;
  try {
    for await (const part of file === "-" ? process.stdin : createReadStream(givenPath(context, file))) {
      parts.push(part);
      size += part.length;
      if (size > maxBytes) break;
    }
  } catch (cause) {
    const reason = /^\w+: ([^,]+)/.exec((cause as Error).message)?.[1] ?? (cause as Error).message;
    throw new SurefootError("UNREADABLE_FILE", `Cannot read ${name}: ${reason}.`, {
      hint: "Name a text file that exists and that you can read.",
      cause,
    });
  }
  if (size > maxBytes) {
    throw new SurefootError("TEXT_TOO_LONG", `${name} is longer than ${maxBytes.toLocaleString("en")} bytes.`, {
      hint: "Cut it down to what matters. In an issue, that is the description, the error and its stack trace.",
    });
  }
  const text = decodeText(Buffer.concat(parts));
  if (!text.includes("\0")) return text;
  throw new SurefootError("NOT_TEXT", `${name} holds NUL bytes, so it is binary, or UTF-16 with no byte order mark.`, {
    hint: "Save it as plain UTF-8 text.",
  });
}
