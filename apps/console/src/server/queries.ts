// The API. The page takes its types from here.
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { METHOD, savedRun, savedRuns, tablesOf } from "@surefoot/bench/internal";
import { SurefootError } from "@surefoot/common";
import { keyOf, shellWord } from "@surefoot/common/internal";
import { briefWithNotes, notesOf, rerankerOf } from "@surefoot/hooks/brief";
import { CHANGE_KINDS } from "@surefoot/indexer/impact";
import { checkText } from "@surefoot/ranker";
import { changeOf, gateRow, glanceAt, MOMENT_KINDS, proofOf, proofOfTask, timelineOf } from "@surefoot/runner/board";
import { cyclesOf, sentinelEvents, sentinelStatus } from "@surefoot/runner/sentinel";
import { defaultDataFolder, loadConfig } from "@surefoot/workspace";
import * as z from "zod/mini";
import type { Desk } from "./desk.js";

const ROWS = 30;
const MOMENTS = 200;
const WATCH_MS = 20_000;
const LOOK_MS = 250;

const text = z.string().check(z.maxLength(500));
const number = z.coerce.number<number>().check(z.minimum(0), z.multipleOf(1));
const from = z._default(number, 0);
const days = z._default(number.check(z.minimum(1), z.maximum(3660)), 30);

function query<Shape extends z.core.$ZodShape, Answer>(
  shape: Shape,
  run: (desk: Desk, input: z.output<z.ZodMiniObject<Shape>>, signal: AbortSignal) => Promise<Answer>,
) {
  return { input: z.object(shape), run };
}

function page<Row>(
  all: readonly Row[],
  start: number,
  size = ROWS,
): { rows: Row[]; total: number; next: number | null } {
  return {
    rows: all.slice(start, start + size),
    total: all.length,
    next: start + size < all.length ? start + size : null,
  };
}

function found<T>(value: T | undefined, what: string): T {
  if (value !== undefined) return value;
  throw new SurefootError("NO_SUCH_PAGE", `There is no ${what}.`, {
    hint: "It may belong to another repository or data folder.",
  });
}

export const QUERIES = {
  about: query({}, async ({ place: { workspace, host } }) => ({
    ...{ name: basename(workspace.root), root: workspace.root, data: host.data },
    /** The start of a command that acts on this repository, from any terminal. */
    command: ["surefoot", "-C", workspace.root, ...(host.data === defaultDataFolder() ? [] : ["--data", host.data])]
      .map(shellWord)
      .join(" "),
  })),

  /** Answers once the version is another than `seen`, or after a while. */
  watch: query({ seen: z.optional(text), task: z.optional(text) }, async (desk, { seen, task }, signal) => {
    const look = async (): Promise<string> => keyOf(await desk.version(task));
    let version = await look();
    for (const end = Date.now() + WATCH_MS; version === seen && Date.now() < end; version = await look())
      await sleep(LOOK_MS, undefined, { signal });
    const { gates, tasks } = await desk.board();
    return { version, gates: gates.open.length, waiting: tasks.waiting.length };
  }),

  overview: query({}, async (desk) => glanceAt(await desk.board())),
  checkout: query({}, (desk) => desk.slow("checkout")),
  agents: query({}, (desk) => desk.slow("agents")),
  chain: query({}, (desk) => desk.chain()),

  tasks: query(
    { from, show: z._default(z.enum(["all", "active", "waiting", "done", "closed"]), "all"), q: z._default(text, "") },
    async (desk, input) => {
      const { tasks } = await desk.board();
      const wanted = input.q.trim().normalize().toLowerCase();
      const rows = wanted
        ? tasks[input.show].filter(({ id, title }) => id === wanted || title.toLowerCase().includes(wanted))
        : tasks[input.show];
      return page(rows, input.from);
    },
  ),
  task: query({ id: text }, async (desk, { id }) => proofOfTask((await desk.board()).books, desk.place.host, id)),
  timeline: query(
    { id: text, from, kind: z.optional(z.enum(MOMENT_KINDS)), newest: z.optional(text) },
    async (desk, input) => {
      const all = await timelineOf((await desk.board()).books, desk.place.host, input.id);
      const moments = all
        .map((moment, place) => ({ ...moment, place }))
        .filter(({ kind }) => kind === (input.kind ?? kind));
      return page(input.newest ? moments.reverse() : moments, input.from, MOMENTS);
    },
  ),

  verdicts: query({ from }, async (desk, input) => page((await desk.board()).verdicts, input.from)),
  verdict: query({ record: number }, async (desk, input) => {
    const { books, verdicts } = await desk.board();
    const entry = found(
      verdicts.find(({ record }) => record.sequence === input.record),
      `verdict with the record ${input.record}`,
    );
    const proof = await proofOf(books, entry);
    const later = verdicts.find((one) => one === entry || (one.tree === entry.tree && !one.caveat));
    return {
      proof,
      title: entry.title,
      change: await changeOf(books, proof),
      later: later === entry ? null : (later ?? null),
    };
  }),

  gates: query({ from, show: z._default(z.enum(["open", "all"]), "open") }, async (desk, input) => {
    const board = await desk.board();
    const { rows, ...rest } = page(board.gates[input.show], input.from);
    return { ...rest, rows: rows.map((gate) => gateRow(board, gate)), problem: board.problem };
  }),
  gate: query({ id: text, task: z.optional(text) }, async (desk, { id, task }) => {
    const board = await desk.board();
    const gate = found(
      board.gates.all.find((one) => one.id === id),
      `gate ${id}`,
    );
    // The same findings are one gate, whichever tasks they come from.
    const raised = board.verdicts.filter((one) => one.gate === id);
    const entry = raised.find((one) => one.task === task) ?? raised[0];
    const others = new Set(raised.flatMap((one) => (one.task === entry?.task ? [] : (one.task ?? []))));
    const proof = entry ? await proofOf(board.books, entry) : null;
    return {
      gate,
      task: board.task((entry ?? gate).task ?? "") ?? null,
      others: [...others],
      proof,
      change: proof && (await changeOf(board.books, proof)),
    };
  }),
  changeImpact: query({ record: number }, async (desk, input) => {
    const { books, verdicts } = await desk.board();
    const { base, tree } = await proofOf(
      books,
      found(
        verdicts.find(({ record }) => record.sequence === input.record),
        "such record",
      ),
    );
    return { impact: await desk.slow("proofImpact", { base, tree }) };
  }),

  brief: query({ text: z.string() }, async ({ finder, place: { workspace } }, input, signal) => {
    checkText(input.text);
    const around = {
      root: workspace.root,
      notes: await notesOf(workspace),
      config: (await loadConfig(workspace)).config,
    };
    return briefWithNotes(
      (budget) => finder.brief(input.text, { budget, reranker: rerankerOf(workspace), signal }),
      {},
      around,
    );
  }),
  impact: query({ symbol: text, change: z.optional(z.enum(CHANGE_KINDS)) }, ({ finder }, { symbol, change }, signal) =>
    finder.impact([symbol], { change, signal }),
  ),

  spend: query({ days }, (desk, input) => desk.slow("spend", input.days)),
  conduct: query({ days }, (desk, input) => desk.slow("conduct", input.days)),
  findings: query({}, (desk) => desk.slow("findings")),
  sentinel: query({}, async (desk) => {
    const { books } = await desk.board();
    const said = (await sentinelEvents(books, 20)).map(({ seq, at, data }) => ({ seq, at, text: data.text }));
    return {
      ...(await sentinelStatus(books)),
      recent: (await cyclesOf(books)).slice(-10).reverse(),
      said: said.reverse(),
    };
  }),

  benchmarks: query({ from }, async ({ place: { host } }, input) => {
    const { rows, ...rest } = page(savedRuns(host.data), input.from);
    const runs = rows.flatMap((id) => savedRun(host.data, id) ?? []);
    const lossesIn = ({ report }: { report: object }): number | null => Object(report).losses?.length ?? null;
    return {
      ...rest,
      rows: runs.map((run) => ({
        id: run.id,
        kind: run.kind,
        at: run.at,
        subject: run.subject,
        losses: lossesIn(run),
      })),
    };
  }),
  benchmark: query({ id: text }, async ({ place: { host } }, { id }) => {
    const run = found(savedRun(host.data, id), `saved run ${id}`);
    return run.kind === "campaign" ? { ...run, tables: tablesOf(run.report), method: METHOD } : run;
  }),
};

type Queries = typeof QUERIES;
export type QueryName = keyof Queries;
export type Input<Name extends QueryName> = Partial<z.input<Queries[Name]["input"]>>;
export type Answer<Name extends QueryName> = Awaited<ReturnType<Queries[Name]["run"]>>;
