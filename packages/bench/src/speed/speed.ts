import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import { languageOf, roleOf } from "@surefoot/indexer/internal";
import { commitTree, resolveCommit, type Workspace } from "@surefoot/workspace";
import { freshClone, mebibytesIn, multiply } from "./copies.js";
import { summarise, type Timing, timed } from "./timed.js";

type Argv = readonly string[];

/** A tool's commands. They run in a copy of the repository, where the tool must keep its index. */
export interface Tool {
  index: Argv;
  query: Argv;
  /** Run before `query` after an edit, for a tool whose query does not catch up by itself. */
  sync?: Argv;
}

export interface SpeedOptions {
  /** How to start Surefoot's command. */
  surefoot: Argv;
  text: string;
  /** `{text}` in its words stands for the text. */
  peer?: Tool;
  /** Default: 3. */
  runs?: number;
  /** Also index a repository this many times the size. */
  scale?: number;
  onProgress?: (step: string) => void;
}

export interface ToolSpeed {
  readonly index: Timing;
  readonly query: Timing;
  readonly queryAfterEdit: Timing;
  readonly peakMiB: number | null;
  readonly diskMiB: number;
}

export interface SpeedReport {
  readonly repository: { readonly commit: string; readonly files: number; readonly edited: string };
  readonly surefoot: ToolSpeed;
  readonly peer: ToolSpeed | null;
  /** The peer's figure over Surefoot's, so more is better. */
  readonly ratios: Record<"index" | "query" | "queryAfterEdit" | "memory" | "disk", number | null> | null;
  readonly workers: { readonly one: Timing; readonly two: Timing; readonly speedUp: number | null };
  /** `time` and `memory` are the large repository's figure over the small one's. */
  readonly scale: { times: number; small: Timing; large: Timing; time: number | null; memory: number | null } | null;
}

/** Times whole processes on copies of the repository's `HEAD`. Times are medians, and memory is the highest seen. */
export async function benchSpeed(workspace: Workspace, options: SpeedOptions): Promise<SpeedReport> {
  const commit = await resolveCommit(workspace, "HEAD");
  const files = (await (await commitTree(workspace, commit)).list()).filter(({ kind }) => kind === "file");
  const sources = files.filter(({ path }) => roleOf(path) === "source" && languageOf(path) !== "text");
  const edited = sources.sort((a, b) => a.size - b.size)[sources.length >> 1]?.path;
  if (!edited)
    throw new SurefootError("NO_SOURCE", "This repository has no source file to edit.", {
      hint: "Name another with -C <dir>.",
    });
  const scratch = mkdtempSync(join(tmpdir(), "surefoot-speed-"));
  try {
    const bench = new Bench(workspace, commit, scratch, options);
    const ours = { index: bench.surefoot("index"), query: bench.surefoot("brief", "--", "{text}") };
    const [surefoot, peer = null] = await bench.tools(ours, options.peer, edited);
    const ratios = peer && {
      index: over(peer.index.seconds, surefoot.index.seconds),
      query: over(peer.query.seconds, surefoot.query.seconds),
      queryAfterEdit: over(peer.queryAfterEdit.seconds, surefoot.queryAfterEdit.seconds),
      memory: over(peer.peakMiB, surefoot.peakMiB),
      disk: over(peer.diskMiB, surefoot.diskMiB),
    };
    const workers = await bench.workers();
    const scale = options.scale ? await bench.scale(options.scale) : null;
    return { repository: { commit, files: files.length, edited }, surefoot, peer, ratios, workers, scale };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const over = (a: number | null, b: number | null): number | null => (a && b ? Math.round((100 * a) / b) / 100 : null);

const DATA = ".surefoot-data";
/** Git, and tools like it, distrust the times of files that were written this recently. */
const SETTLE_MS = 2100;

type Measure = () => Promise<Timing>;
type Steps = Record<"index" | "query" | "afterEdit", Measure> & { disk(): number };

class Bench {
  constructor(
    private readonly workspace: Workspace,
    private readonly commit: string,
    private readonly scratch: string,
    private readonly options: SpeedOptions,
  ) {}

  surefoot(...args: string[]): Argv {
    return [...this.options.surefoot, "--quiet", "--data", DATA, ...args];
  }

  async tools(ours: Tool, peer: Tool | undefined, edited: string): Promise<[ToolSpeed, ToolSpeed?]> {
    const ofEach = (tool: Tool, name: string) => this.#steps(tool, join(this.scratch, name), edited);
    const [first, second] = [ofEach(ours, "ours"), peer && ofEach(peer, "peer")];
    const index = await this.#inTurns("Indexing", first.index, second?.index);
    const disk = [first.disk(), second?.disk()];
    const query = await this.#inTurns("Asking", first.query, second?.query);
    const afterEdit = await this.#inTurns("Asking after an edit", first.afterEdit, second?.afterEdit);
    const speedOf = (at: 0 | 1): ToolSpeed => ({
      index: index[at],
      query: query[at],
      queryAfterEdit: afterEdit[at],
      peakMiB: summarise([index[at], query[at], afterEdit[at]]).peakMiB,
      diskMiB: disk[at] ?? 0,
    });
    return second ? [speedOf(0), speedOf(1)] : [speedOf(0)];
  }

  async workers(): Promise<SpeedReport["workers"]> {
    const on = (workers: number): Measure => this.#coldIndex(join(this.scratch, "ours"), "--workers", `${workers}`);
    const [one, two] = await this.#inTurns("Indexing on one worker and on two", on(1), on(2));
    return { one, two, speedUp: over(one.seconds, two.seconds) };
  }

  async scale(times: number): Promise<SpeedReport["scale"]> {
    const of = async (copies: number): Promise<Measure> => {
      const folder = join(this.scratch, `times-${copies}`);
      await multiply(this.workspace, this.commit, folder, copies);
      return this.#coldIndex(folder);
    };
    const [small, large] = await this.#inTurns(`Indexing ${times} times the files`, await of(1), await of(times));
    return {
      times,
      small,
      large,
      time: over(large.seconds, small.seconds),
      memory: over(large.peakMiB, small.peakMiB),
    };
  }

  #steps({ index, query, sync }: Tool, folder: string, edited: string): Steps {
    const run = (argv: Argv): Promise<Timing> =>
      timed(
        argv.map((word) => word.replaceAll("{text}", () => this.options.text)),
        folder,
      );
    let bare = 0;
    return {
      index: async () => {
        await freshClone(this.workspace, this.commit, folder);
        bare = mebibytesIn(folder);
        await sleep(SETTLE_MS);
        return run(index);
      },
      disk: () => Math.round(100 * (mebibytesIn(folder) - bare)) / 100,
      query: () => run(query),
      afterEdit: async () => {
        appendFileSync(join(folder, edited), "\nedited_by_the_benchmark(1);\n");
        const steps = sync ? [await run(sync), await run(query)] : [await run(query)];
        return {
          ...summarise(steps),
          seconds: Math.round(steps.reduce((sum, step) => sum + step.seconds, 0) * 1000) / 1000,
        };
      },
    };
  }

  #coldIndex(folder: string, ...args: string[]): Measure {
    return () => {
      rmSync(join(folder, DATA), { recursive: true, force: true });
      return timed(this.surefoot("index", ...args), folder);
    };
  }

  /** The two sides of a ratio take turns, so that a machine whose speed drifts slows both alike. */
  async #inTurns(step: string, first: Measure, second?: Measure): Promise<[Timing, Timing]> {
    this.options.onProgress?.(step);
    const timings: [Timing[], Timing[]] = [[], []];
    for (let run = 0; run < (this.options.runs ?? 3); run++) {
      timings[0].push(await first());
      if (second) timings[1].push(await second());
    }
    return [summarise(timings[0]), summarise(timings[1])];
  }
}
