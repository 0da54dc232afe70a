import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import { promisify } from "node:util";
import { printable, SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import * as bridge from "@surefoot/provider-bridge/drivers";
import { parseYamlFile } from "@surefoot/workspace/internal/yaml";
import * as z from "zod/mini";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { givenPath, readText } from "../input.js";
import { writable } from "../output.js";
import { describeEvent } from "../render/run.js";
import { inline } from "../terminal.js";
import { wordsOf } from "../words.js";

const MAX_BYTES = 200 * 2 ** 20;
const MOST_SHOWN = 30;
const words = z.string({ error: "must be text" }).check(z.regex(/\S/, { error: "must not be empty" }));
const ALLOWLIST = z.strictObject(
  {
    allow: z._default(
      z.array(z.strictObject({ at: words, recording: z.optional(words), reason: words }), { error: "must be a list" }),
      [],
    ),
  },
  { error: "must hold `allow:`" },
);

async function read(context: Context, file: string): Promise<bridge.Recording> {
  return bridge.parseRecording(await readText(context, file, MAX_BYTES), file);
}

export const redact: Run<{ out?: string }> = async (context, [file = ""], { out }) => {
  const recording = await read(context, file);
  const secrets = Object.entries(process.env).flatMap(([name, value = ""]) =>
    /(KEY|TOKEN|SECRET|PASSWORD)$/i.test(name) && value.length >= 8 ? value : [],
  );
  const redacted = bridge.redactRecording(recording, { homes: [homedir()], secrets });
  const changed = redacted.frames.filter(
    (frame, at) => JSON.stringify(frame) !== JSON.stringify(recording.frames[at]),
  ).length;
  const [text, counts] = [printable(bridge.formatRecording(redacted)), { frames: redacted.frames.length, changed }];
  if (out === undefined) return { json: { ...counts, text }, text };
  writeFileSync(writable(resolve(context.folder, out)), text);
  return {
    json: { ...counts, out },
    text: `Wrote ${inline(out)}: ${changed} of ${count(counts.frames, "frame")} changed. Read it before you share it: a secret with no sign of being one is not found.`,
  };
};

export const replay: Run = async (context, [file = ""]) => {
  const projection = await bridge.replay(await read(context, file));
  const lines = projection.events.map(
    ({ ...event }) =>
      `${event.kind.padEnd(9)}${inline(describeEvent(event) ?? JSON.stringify({ ...event, kind: undefined })).slice(0, 200)}`,
  );
  return { json: projection, text: lines.join("\n") };
};

export const parity: Run<{ against: string; allow?: string }> = async (context, files, { against, allow }) => {
  const hint = "Each entry under `allow:` has `at`, `reason`, and optionally `recording`.";
  const list =
    allow === undefined
      ? []
      : parseYamlFile(await readText(context, allow, 2 ** 20), {
          name: allow,
          schema: ALLOWLIST,
          code: "BAD_ALLOWLIST",
          hint,
        }).allow;
  const pairs = [];
  for (const file of files) {
    const ours = await bridge.replay(await read(context, file));
    pairs.push({
      recording: basename(file),
      ours,
      theirs: await projectionBy(context, against, givenPath(context, file)),
    });
  }
  const result = bridge.checkParity(pairs, list);
  const shown = (value: unknown): string => (JSON.stringify(value) ?? "nothing").slice(0, 120);
  const lines = [
    ...result.differences
      .slice(0, MOST_SHOWN)
      .map(
        ({ recording, at, theirs, ours }) => `${recording}: ${at} is ${shown(theirs)} there, and ${shown(ours)} here.`,
      ),
    ...result.idle.map(({ at }) => `The allowance for ${at} covers nothing. Remove it.`),
    `${count(pairs.length, "recording")}: ${count(result.differences.length, "difference")}, and ${result.allowed.length} allowed.`,
  ];
  return { json: result, text: lines.map(inline).join("\n"), status: result.ok ? 0 : 1 };
};

async function projectionBy({ folder: cwd }: Context, command: string, path: string): Promise<bridge.Projection> {
  const [program = "", ...args] = wordsOf(command, "--against");
  try {
    const { stdout } = await promisify(execFile)(program, [...args, "recording", "replay", path, "--json"], {
      cwd,
      maxBuffer: 2 * MAX_BYTES,
    });
    const projection = JSON.parse(stdout);
    if (![projection.argv, projection.sent, projection.events].every(Array.isArray))
      throw new Error("It printed no projection.");
    return projection;
  } catch (cause) {
    const { stdout, stderr, message } = Object(cause);
    throw new SurefootError(
      "OTHER_BUILD_FAILED",
      `The other build could not replay ${basename(path)}: ${(stdout || stderr || message).trim().slice(0, 300)}`,
      {
        hint: "--against takes the words that start another Surefoot, such as `node path/to/surefoot.cjs`.",
        cause,
      },
    );
  }
}
