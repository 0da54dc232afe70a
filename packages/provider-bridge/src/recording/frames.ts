// A recording is NDJSON: a header, and then each frame in the order that the driver saw it.
import { appendFileSync, writeFileSync } from "node:fs";
import { SurefootError } from "@surefoot/common";
import type { Driver, Exit, Job } from "../drivers/driver.js";
import { field, objectIn, textIn } from "../shared/payload.js";

const FORMAT = 1;

export interface Header {
  readonly recording: number;
  readonly driver: string;
  readonly job: Job;
  /** The home folder that it was made under. */
  readonly home?: string;
}

export type Frame =
  /** A whole line, however it arrived. Text keeps its line end, and lacks one if it was cut. */
  | { readonly from: "agent"; readonly json?: unknown; readonly text?: string }
  | { readonly from: "driver"; readonly json?: unknown; readonly text?: string; readonly end?: true }
  | { readonly from: "stderr"; readonly text: string }
  /** A steer, or without one a cancel. */
  | { readonly from: "caller"; readonly steer?: string }
  | ({ readonly from: "process" } & Exit);

export interface Recording {
  readonly header: Header;
  readonly frames: readonly Frame[];
}

export function frameOf(line: string): Frame {
  const json = objectIn(line);
  return json ? { from: "agent", json } : { from: "agent", text: line };
}

export function recorder(path: string, driver: Driver, job: Job, home?: string): (frame: Frame) => void {
  const header: Header = { recording: FORMAT, driver: driver.id, job, home };
  writeFileSync(path, `${JSON.stringify(header)}\n`, { mode: 0o600, flag: "wx" });
  return (frame) => appendFileSync(path, `${JSON.stringify(frame)}\n`);
}

function isFrame(value: unknown): value is Frame {
  const from = textIn(value, "from") ?? "";
  const isText = (key: string): boolean => ["string", "undefined"].includes(typeof field(value, key));
  return /^(agent|driver|stderr|caller|process)$/.test(from) && isText("text") && isText("steer");
}

/** A last line that a kill has cut is dropped. Throws `BAD_RECORDING`. */
export function parseRecording(text: string, name = "The recording"): Recording {
  const bad = (why: string, hint = "Name a file that `surefoot task run --record` wrote."): SurefootError =>
    new SurefootError("BAD_RECORDING", `${name} ${why}.`, { hint });
  const lines = text.split("\n");
  const [header, ...frames] = lines.flatMap((line, at) => {
    const value = objectIn(line);
    return value || (line.trim() && at < lines.length - 1) ? { value, line: at + 1 } : [];
  });
  const format = field(header?.value, "recording");
  const job = field(header?.value, "job");
  const isWhole = ["id", "prompt", "cwd", "scratch"].every((key) => textIn(job, key) !== undefined);
  if (typeof format !== "number" || !textIn(header?.value, "driver") || !isWhole) throw bad("has no header");
  if (format > FORMAT) throw bad(`has format ${format}, and this build knows up to ${FORMAT}`, "Upgrade Surefoot.");
  const wrong = frames.find(({ value }) => !isFrame(value));
  if (wrong) throw bad(`has no frame on line ${wrong.line}`);
  return { header: header?.value as Header, frames: frames.map(({ value }) => value as Frame) };
}

export function formatRecording({ header, frames }: Recording): string {
  return [header, ...frames].map((line) => `${JSON.stringify(line)}\n`).join("");
}
