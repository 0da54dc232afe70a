// Rules that save the window, and that the agent can get past when it has a reason.
import type { ToolCall } from "@surefoot/common";
import { shellWord } from "@surefoot/common/internal";
import { spellPath } from "../paths.js";
import type { Denial } from "../policy.js";
import type { Case } from "./case.js";
import { WHOLE } from "./whole.js";

/** A denial costs a turn, which is more than a smaller file does. */
const MIN_REPEAT_BYTES = 1024;
const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 12_000;
/** A read tool shows these as pictures or cells, and has no lines to ask for. */
const RENDERED = /\.(png|jpe?g|gif|webp|bmp|pdf|ipynb|mp[34]|wav)$/i;
const PAST = `If you need it all, end the command with "${WHOLE}".`;

export function largeRead({ call, footprint, policy, around }: Case): Denial | undefined {
  const file = footprint.shown.find(
    (content) => content.kind === "file" && content.part === null && content.size > policy.largeFileBytes,
  );
  if (file?.kind !== "file") return undefined;
  const head = around.disk.head(file.path);
  if (call.kind === "read" && (RENDERED.test(file.path) || head.includes("\0"))) return undefined;
  const name = spellPath(file.path, around.cwd);
  const lines = Math.min(SAMPLE_LINES, head.slice(0, SAMPLE_CHARACTERS).split("\n").length - 1);
  const found = { rule: "large", path: file.path, message: `${name} is large (${sizeOf(file.size)}).` } as const;
  if (call.kind === "read" && policy.spellRead && lines > 0)
    return {
      ...found,
      remedy: `Read the lines that you need, as with ${policy.spellRead(1, lines)}. Any range is served.`,
    };
  const command = lines > 0 ? `sed -n 1,${lines}p ${name}` : `head -c ${SAMPLE_CHARACTERS} ${name}`;
  return {
    ...found,
    remedy: `${call.kind === "shell" ? `${PAST} Otherwise` : "In the shell,"} search it, or read a part:`,
    command,
  };
}

function sizeOf(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.round(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function repeatedRead({ call, footprint, policy, around }: Case): Denial | undefined {
  const [file, other] = footprint.shown;
  const isOnlyRead = !other && !footprint.opaque && footprint.writes.length === 0 && footprint.runs.length <= 2;
  if (!isOnlyRead || file?.kind !== "file" || !file.exact || file.size < MIN_REPEAT_BYTES) return undefined;
  if (footprint.runs.slice(0, -1).some(([name]) => name !== "cd") || !policy.wasRead?.(file.path, file.part))
    return undefined;
  return {
    rule: "repeat",
    path: file.path,
    message: `You have read ${file.part === null ? "" : "these lines of "}${spellPath(file.path, around.cwd)} above, and it has not changed since.`,
    remedy: `Use that. If you no longer have it, ${call.kind === "shell" ? "run this" : "read it"} again, and it is served.`,
  };
}

export function unboundedOutput({ call, footprint, policy }: Case): Denial | undefined {
  const listings = footprint.shown.filter((content) => content.kind === "listing");
  if (policy.mode !== "strict" || listings.length === 0) return undefined;
  const message = "There is no telling how much this prints.";
  if (call.kind !== "shell")
    return { rule: "unbounded", message, remedy: "Set a limit, or use the shell:", command: asCommand(call) };
  const ends = [...new Set(listings.map(({ end }) => end ?? call.command.length))].sort((a, b) => b - a);
  const command = ends.reduce((text, end) => `${text.slice(0, end)} | head -n 100${text.slice(end)}`, call.command);
  return { rule: "unbounded", message, remedy: `${PAST} Otherwise bound it:`, command };
}

function asCommand(call: ToolCall): string | undefined {
  if (call.kind !== "search" && call.kind !== "glob") return undefined;
  const place = shellWord(call.path ?? ".");
  if (call.kind === "glob")
    return `find ${place} -path ${shellWord(`*/${call.pattern.replace(/\*\*\/?/g, "*")}`)} | head -n 100`;
  return `grep -rnE ${call.glob ? `--include=${shellWord(call.glob)} ` : ""}-e ${shellWord(call.pattern)} ${place} | head -n 100`;
}
