import { benchSpeed, type SpeedReport, type Tool } from "@surefoot/bench";
import { SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import { checkText, MAX_TEXT_BYTES } from "@surefoot/ranker";
import type { Run } from "../command.js";
import { readText } from "../input.js";
import { openRepository } from "../repository.js";
import { saved } from "../saved.js";
import { columns } from "../terminal.js";
import { wordsOf } from "../words.js";

interface Flags {
  readonly file: string;
  readonly peerIndex?: string;
  readonly peerQuery?: string;
  readonly peerSync?: string;
  readonly runs?: number;
  readonly scale?: number;
}

export const speed: Run<Flags> = async (context, _args, flags) => {
  const peer = peerOf(flags);
  const text = await readText(context, flags.file, MAX_TEXT_BYTES / 2);
  checkText(text);
  const report = await benchSpeed(await openRepository(context), {
    surefoot: [process.execPath, ...process.argv.slice(1, 2)],
    text,
    peer,
    runs: flags.runs,
    scale: flags.scale,
    onProgress: (step) => context.progress.note(`${step}.`),
  });
  return saved(context, "speed", { json: report, text: describe(report) });
};

function peerOf({ peerIndex, peerQuery, peerSync }: Flags): Tool | undefined {
  if (peerIndex && peerQuery)
    return {
      index: wordsOf(peerIndex, "A command"),
      query: wordsOf(peerQuery, "A command"),
      sync: peerSync ? wordsOf(peerSync, "A command") : undefined,
    };
  if (!peerIndex && !peerQuery && !peerSync) return undefined;
  throw new SurefootError("BAD_USAGE", "A peer needs both --peer-index and --peer-query.", {
    hint: 'For example: --peer-index "peer init" --peer-query "peer ask {text}".',
  });
}

function describe({ repository, surefoot, peer, ratios, workers, scale }: SpeedReport): string {
  const shown = (value: number | null | undefined, unit: string): string =>
    typeof value === "number" ? `${value}${unit}` : "unknown";
  const row = (
    label: string,
    unit: string,
    of: (tool: typeof surefoot) => number | null,
    ratio?: number | null,
  ): string[] =>
    peer
      ? [label, shown(of(surefoot), unit), shown(of(peer), unit), shown(ratio, "x")]
      : [label, shown(of(surefoot), unit)];
  const table = columns([
    peer ? ["", "Surefoot", "Peer", "Peer / Surefoot"] : ["", "Surefoot"],
    row("Cold index", " s", ({ index }) => index.seconds, ratios?.index),
    row("Query", " s", ({ query }) => query.seconds, ratios?.query),
    row("Query after an edit", " s", ({ queryAfterEdit }) => queryAfterEdit.seconds, ratios?.queryAfterEdit),
    row("Peak memory", " MiB", ({ peakMiB }) => peakMiB, ratios?.memory),
    row("Disk", " MiB", ({ diskMiB }) => diskMiB, ratios?.disk),
  ]);
  const lines = [
    `${count(repository.files, "file")} at ${repository.commit.slice(0, 12)}. Times are medians of whole processes.`,
    "",
    table,
    "",
    `Two workers index ${shown(workers.speedUp, "x")} as fast as one (${workers.two.seconds} s against ${workers.one.seconds} s).`,
  ];
  if (scale)
    lines.push(
      `${scale.times} times the files take ${shown(scale.time, "x")} the time and ${shown(scale.memory, "x")} the memory.`,
    );
  return lines.join("\n");
}
