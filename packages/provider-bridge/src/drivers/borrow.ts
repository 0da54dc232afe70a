import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "@surefoot/common";
import { realPathOf } from "../wiring/files.js";
import type { Job, Launch } from "./driver.js";

const NOTE = "borrowed.json";

interface Loan {
  readonly path: string;
  /** In Base64. `null` if there was no file. */
  readonly content: string | null;
}

/** A link in the project must not aim the write elsewhere. The agent then runs without the change. */
export function borrow({ cwd, scratch }: Job, { path: name, change }: NonNullable<Launch["borrows"]>): void {
  const path = join(realPathOf(cwd), name);
  if (realPathOf(path) !== path) return;
  const bytes = existsSync(path) ? readFileSync(path) : null;
  const loan: Loan = { path, content: bytes?.toString("base64") ?? null };
  writeFileSync(join(scratch, NOTE), JSON.stringify(loan), { flush: true });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, change(bytes ? decodeText(bytes) : ""));
}

/** Puts back the project's file that a session changed, if any. A session does this itself, unless it is killed. */
export function giveBack(scratch: string): void {
  const note = join(scratch, NOTE);
  const text = existsSync(note) && readFileSync(note, "utf8");
  if (!text) return;
  const { path, content }: Loan = JSON.parse(text);
  const folder = dirname(path);
  if (existsSync(folder) && realPathOf(folder) === folder) {
    rmSync(path, { force: true, recursive: true });
    if (content !== null) writeFileSync(path, content, "base64");
    else if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
  rmSync(note);
}
