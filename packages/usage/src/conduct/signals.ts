// Ways for a stretch of work to go wrong. Each gives the steps of its worst episode.
import type { Step } from "./step.js";

/** A step in its conversation. `window` grows at each compaction, and `request` at each prompt. */
export interface Placed extends Step {
  readonly turn: number;
  readonly window: number;
  readonly request: number;
}

const longest = <T>(episodes: Iterable<T[]>): T[] =>
  [...episodes].reduce((best, one) => (one.length >= best.length ? one : best), []);
const changes = ({ edits, opaque }: Step): boolean => edits.length > 0 || opaque;

/** One call with one result, again and again, with nothing new in between that could have changed it. */
export function spinning<S extends Step & { request?: number }>(steps: readonly S[]): S[] {
  const [tried, episodes] = [new Set<string>(), [] as S[][]];
  let open = new Map<string, S[]>();
  for (const [at, step] of steps.entries()) {
    const isNew = changes(step) && !tried.has(step.key ?? "");
    if (isNew || step.polls || step.request !== steps[at - 1]?.request) open = new Map();
    if (step.key === null || step.polls) continue;
    tried.add(step.key);
    const episode = open.get(step.key + step.outcome) ?? [];
    if (episode.push(step) === 1) episodes.push(episode);
    open.set(step.key + step.outcome, episode);
  }
  return longest(episodes);
}

/** The edits that flip one piece of text back and forth, for the piece that has most. Trying each line once is not that. */
export function undoing<S extends Step>(steps: readonly S[]): S[] {
  const pieces = new Map<string, { states: string[]; undos: S[] }>();
  for (const step of steps)
    for (const { path, from, to } of step.edits) {
      if (to === undefined) continue;
      const name = from === "" ? path : [path, ...[from, to].sort()].join();
      const { states, undos } = pieces.get(name) ?? { states: from ? [from] : [], undos: [] };
      if (states.at(-1) !== to && states.includes(to)) undos.push(step);
      states.push(to);
      pieces.set(name, { states, undos });
    }
  return longest([...pieces.values()].map(({ undos }) => undos));
}

/** Reads of lines that the window already holds. */
export function rereading(steps: readonly Placed[]): Placed[] {
  const held = new Set<string>();
  return steps.filter(({ reads, edits, window, polls, opaque }, at) => {
    if (window !== steps[at - 1]?.window) held.clear();
    for (const { path } of edits) for (const read of held) if (read.startsWith(`${path}#`)) held.delete(read);
    const names = reads.map((read) => `${read} ${steps[at]?.outcome}`);
    const isRepeat = !polls && !opaque && names.length > 0 && names.every((name) => held.has(name));
    for (const name of names) held.add(name);
    return isRepeat;
  });
}

/** The longest run of steps that all pass, within one request. */
function longestRun(steps: readonly Placed[], passes: (step: Placed, at: number) => boolean): Placed[] {
  const runs: Placed[][] = [[]];
  for (const [at, step] of steps.entries()) {
    if (!passes(step, at) || step.request !== steps[at - 1]?.request) runs.push([]);
    if (passes(step, at)) runs.at(-1)?.push(step);
  }
  return longest(runs);
}

/** Only in a request that changes something at some point, since one that asks a question needs no change. */
export function stalling(steps: readonly Placed[]): Placed[] {
  const working = new Set(steps.flatMap(({ edits, request }) => (edits.length > 0 ? request : [])));
  return longestRun(
    steps.filter(({ polls, request }) => !polls && working.has(request)),
    ({ edits }) => edits.length === 0,
  );
}

/** Turns that each only look at one thing, and each send the whole window again. */
export function dribbling(steps: readonly Placed[]): Placed[] {
  return longestRun(steps, (step, at) => {
    const isAlone = steps[at - 1]?.turn !== step.turn && steps[at + 1]?.turn !== step.turn;
    return isAlone && step.key !== null && !changes(step) && !step.polls;
  });
}
