import { dribbling, type Placed, rereading, spinning, stalling, undoing } from "./signals.js";
import type { Story } from "./stories.js";

/** A median is taken of at least this many threads, each of at least this many turns. */
const MIN_THREADS = 5;
const MIN_TURNS = 5;
const TIMES_THE_MEDIAN = 3;
const MAX_TURNS_NAMED = 200;

interface Measure {
  readonly value: number;
  readonly steps: readonly Placed[];
  readonly message: string;
}

interface Rule {
  /** No bar is lower than this. */
  readonly least: number;
  /** It is waste in any repository, so `least` holds while there is no median. */
  readonly isAbsolute?: true;
  readonly advice: string;
  /** `null` if it cannot be told of this thread. */
  measure(story: Story): Measure | null;
}

const counted =
  (find: (steps: readonly Placed[]) => Placed[], say: (count: number, first: Placed | undefined) => string) =>
  ({ steps }: Story): Measure => {
    const found = find(steps);
    return { value: found.length, steps: found, message: say(found.length, found[0]) };
  };

const RULES = {
  spinning: {
    ...{ least: 5, isAbsolute: true },
    measure: counted(
      spinning,
      (count, first) => `It got the same result ${count} times, with nothing changed, from: ${first?.what}`,
    ),
    advice: "Interrupt such a run, and say what the output means. `foreman.mode: steer` does that for you.",
  },
  undoing: {
    ...{ least: 2, isAbsolute: true },
    measure: counted(undoing, (count, first) => `${count} edits to ${first?.edits[0]?.path} undid an earlier one.`),
    advice: "Two demands probably conflict. Say which one wins.",
  },
  stalling: {
    least: 30,
    measure: counted(stalling, (count) => `It made ${count} calls in a row with no edit.`),
    advice: "Name the files or the symptom in the prompt, or start it with `surefoot brief`.",
  },
  rereading: {
    least: 4,
    measure: counted(
      rereading,
      (count, first) => `${count} reads were of lines that it already had, such as: ${first?.what}`,
    ),
    advice: "`surefoot wire --apply` denies repeated reads, where the agent's window can be followed.",
  },
  "rising-cost": {
    least: 3,
    measure: risingCost,
    advice: "Start a fresh conversation sooner, from `surefoot foreman handover`.",
  },
  "outside-brief": {
    least: 4,
    measure: outsideBrief,
    advice:
      "Check that the change is still the task. If the brief missed those files, `surefoot note add` tells the next one.",
  },
  "one-call-turns": {
    least: 10,
    measure: counted(dribbling, (count) => `${count} turns in a row each made one read or search.`),
    advice: "Tell the agent, in its instruction file, to make independent reads in one turn.",
  },
} satisfies Record<string, Rule>;

/** The tokens for each edit in a thread's last third, over those in its first. */
function risingCost({ turns, steps }: Story): Measure | null {
  const third = Math.floor(turns.length / 3);
  const part = (from: number) => ({
    edits: steps.filter(({ turn, edits }) => edits.length > 0 && turn > from && turn <= from + third),
    tokens: turns
      .slice(from, from + third)
      .reduce((sum, { tokens }) => sum + Object.values(tokens).reduce((a, b) => a + b), 0),
  });
  const [early, late] = [part(0), part(turns.length - third)];
  if (third < 5 || early.edits.length < 2 || late.edits.length === 0) return null;
  const value = Number((late.tokens / late.edits.length / (early.tokens / early.edits.length)).toFixed(1));
  return {
    value,
    steps: late.edits,
    message: `An edit in its last third took ${value} times the tokens of one in its first.`,
  };
}

/** A new file cannot have been in a brief, and a test rarely is. */
export function editedFiles({ steps }: Pick<Story, "steps">): string[] {
  const [known, made] = [new Set<string>(), new Set<string>()];
  for (const { reads, edits } of steps) {
    for (const read of reads) known.add(read.slice(0, read.lastIndexOf("#")));
    for (const { path, from } of edits) (from === "" && !known.has(path) ? made : known).add(path);
  }
  const edited = new Set(steps.flatMap(({ edits }) => edits.map(({ path }) => path)));
  return [...edited].filter((path) => !made.has(path) && !/(^|[/._-])(tests?|specs?|__tests__)[/._-]/i.test(path));
}

function outsideBrief(story: Story): Measure | null {
  if (story.briefed.length === 0) return null;
  const outside = editedFiles(story).filter((path) => !story.briefed.includes(path));
  const steps = story.steps.filter(({ edits }) => edits.some(({ path }) => outside.includes(path)));
  return {
    value: outside.length,
    steps,
    message: `It edited ${outside.length} files that no brief named, such as ${outside[0]}.`,
  };
}

export interface Waste {
  readonly threads: number;
  /** With too few threads, `median` is `null`. So is `bar`, and the state `unknown`, unless it is waste anywhere. */
  readonly signals: readonly {
    rule: string;
    state: "found" | "none" | "unknown";
    threads: number;
    median: number | null;
    bar: number | null;
  }[];
  /** The most tokens first. */
  readonly findings: readonly Finding[];
}

interface Finding extends Pick<Story, "agent" | "conversation" | "child" | "path"> {
  readonly rule: string;
  readonly value: number;
  readonly message: string;
  readonly advice: string;
  /** Model calls, counted from 1. */
  readonly turns: readonly number[];
  readonly at: string;
  /** What those turns took. */
  readonly tokens: number;
}

/** Medians are of all the stories, which should be one repository's. Findings are of what happened at or after `since`. */
export function findWaste(stories: Iterable<Story>, since = 0): Waste {
  const rules = Object.entries<Rule>(RULES).map(([rule, how]) => ({
    rule,
    ...how,
    values: [] as number[],
    suspects: [] as Finding[],
  }));
  let threads = 0;
  for (const story of stories) {
    threads++;
    for (const { rule, measure, least, advice, values, suspects } of rules) {
      const measured = measure(story);
      if (measured && story.turns.length >= MIN_TURNS) values.push(measured.value);
      if (!measured || measured.value < least) continue;
      const turns = [...new Set(measured.steps.map(({ turn }) => turn))];
      const own = turns.flatMap((turn) => story.turns[turn - 1] ?? []);
      if ((own.at(-1)?.at ?? 0) < since) continue;
      const { agent, conversation, child, path } = story;
      suspects.push({
        ...{ rule, value: measured.value, message: measured.message, advice, agent, conversation, child, path },
        turns: turns.slice(0, MAX_TURNS_NAMED),
        at: new Date(own[0]?.at ?? 0).toJSON(),
        tokens: own.flatMap(({ tokens }) => Object.values(tokens)).reduce((a, b) => a + b, 0),
      });
    }
  }
  const judged = rules.map(({ rule, least, isAbsolute, values, suspects }) => {
    const median = values.length < MIN_THREADS ? null : (values.sort((a, b) => a - b)[(values.length - 1) >> 1] ?? 0);
    const bar = median === null ? (isAbsolute ? least : null) : Math.max(least, median * TIMES_THE_MEDIAN);
    const findings = suspects.filter(({ value }) => bar !== null && value >= bar);
    const state = findings.length > 0 ? "found" : bar === null || values.length === 0 ? "unknown" : "none";
    return { signal: { rule, state, threads: values.length, median, bar } as const, findings };
  });
  return {
    threads,
    signals: judged.map(({ signal }) => signal),
    findings: judged.flatMap(({ findings }) => findings).sort((a, b) => b.tokens - a.tokens),
  };
}
