// Each thing that is written down about a task, as a line of its timeline.
import type { ToolCall } from "@surefoot/common";
import type { HookEntry } from "@surefoot/hooks/trail";
import type { Entry } from "@surefoot/journal";
import type { DecisionClaim, Task, VerdictEntry } from "@surefoot/tasks";
import type { Events } from "../history.js";
import type { Outcome, RunTerms } from "../outcome.js";
import type { Logged } from "../run-log.js";

export const MOMENT_KINDS = ["task", "prompt", "tool", "message", "guard", "foreman", "verification"] as const;

export interface Moment {
  readonly at: string;
  readonly kind: (typeof MOMENT_KINDS)[number];
  readonly title: string;
  readonly detail?: string;
  readonly tone?: "good" | "bad" | "doubt";
  /** The sequence number of a verdict's record. */
  readonly record?: number;
}

type Said = Omit<Moment, "at">;
type Teller = (data: never, entry: Entry) => Said | undefined;

const toneOf = (word: string): Moment["tone"] =>
  /^(accepted|approved|finished)$/.test(word)
    ? "good"
    : /^(rejected|failed|error|crashed)$/.test(word)
      ? "bad"
      : "doubt";
const ofTask = (title: string, detail?: string | null, tone?: Moment["tone"]): Said => ({
  kind: "task",
  title,
  detail: detail || undefined,
  tone,
});

const JOURNAL: Readonly<Record<string, Teller>> = {
  "task.started": ({ description }: Task) => ofTask("The task was opened", description),
  "task.answered": ({ question, answer }: Task["answers"][number]) => ofTask(`Decided: ${answer}`, question),
  "task.closed": ({ state }: Task) => ofTask(`The task was closed as ${state}`, null, toneOf(state)),
  run: ({ worker, state = "interrupted", why }: RunTerms & Partial<Outcome>, { phase }) =>
    phase === "intent"
      ? ofTask(`A run began${worker.agent ? `, with ${worker.agent}` : ""}`)
      : ofTask(`The run ended: ${state}`, why, toneOf(state)),
  "run.attempt": ({ agent, ending, message }: Events["run.attempt"]) =>
    ending === "finished" ? ofTask(`${agent} stopped`) : ofTask(`${agent} ended: ${ending}`, message, toneOf(ending)),
  "run.review": ({ agent, approves, summary, concerns }: Events["run.review"]) =>
    ofTask(
      `${agent}'s review ${approves === null ? "was not had" : approves ? "approves" : "does not approve"}`,
      [summary, ...concerns].join("\n"),
    ),
  "run.retry": ({ reason }: Events["run.retry"]) => ofTask("Another try was asked for", reason),
  "run.cancel": () => ofTask("The run was asked to stop"),
  "run.applied": ({ into, commit }: Events["run.applied"]) =>
    ofTask(`Applied to ${into}, as ${commit.slice(0, 7)}`, null, "good"),
  verify: ({ error }: { error?: string }, { phase }) =>
    phase === "intent"
      ? { kind: "verification", title: "Verification began" }
      : error
        ? { kind: "verification", title: `Verification could not go on (${error})`, tone: "bad" }
        : undefined,
  verdict: ({ verdict, tree, record }: VerdictEntry) => ({
    ...{ kind: "verification", title: `The verdict on ${tree.slice(0, 7)} is ${verdict}` },
    ...{ tone: toneOf(verdict), record: record.sequence },
  }),
  decision: ({ gate, decision, by, note }: DecisionClaim) => ({
    ...{ kind: "verification", title: `${by} ${decision} the gate ${gate}` },
    ...{ detail: note || undefined, tone: toneOf(decision) },
  }),
};

export const TOLD_KINDS = Object.keys(JOURNAL);

export const fromJournal = (entry: Entry): Said | undefined => JOURNAL[entry.kind]?.(entry.data as never, entry);

/** A call in a few words. */
export function describeCall(name: string, call: ToolCall): string {
  if (call.kind === "shell") return `$ ${call.command}`;
  if (call.kind === "read") return `Reading ${call.path}`;
  if (call.kind === "write") return `Editing ${call.edits.map(({ path }) => path).join(", ")}`;
  return call.kind === "other" ? `Using ${name}` : `Looking for ${call.pattern}`;
}

/** `end` is the result of a tool's call, if that has come. */
export function fromRunLog(event: Logged, end?: { failed: boolean; output: string }): Said | undefined {
  switch (event.kind) {
    case "prompt":
      return { kind: "prompt", title: "The worker was given its prompt", detail: event.text };
    case "tool":
      return {
        kind: "tool",
        title: describeCall(event.name, event.call),
        detail: end?.output || undefined,
        tone: end?.failed ? "bad" : undefined,
      };
    case "text":
      return { kind: "message", title: event.text };
    case "warning":
      return { kind: "message", title: event.message, tone: "doubt" };
    case "foreman":
      return {
        kind: "foreman",
        title: `The foreman ${event.enforced ? "chose to" : "would"} ${event.action}`,
        detail: event.why || undefined,
        tone: "doubt",
      };
    default:
      return undefined;
  }
}

/** In a run, the driver has reported the prompts and the calls already. */
export function fromHook(entry: HookEntry, isInRun: boolean): Said | undefined {
  switch (entry.kind) {
    case "prompt":
      return isInRun
        ? undefined
        : { kind: "prompt", title: `A prompt to ${entry.agent}`, detail: entry.task ?? undefined };
    case "call":
      return isInRun ? undefined : { kind: "tool", title: entry.what };
    case "denial":
      return {
        kind: "guard",
        title: `${entry.enforced ? "Denied" : "Would deny"}: ${entry.what}`,
        detail: `${entry.rule}: ${entry.message}`,
        tone: entry.enforced ? "bad" : "doubt",
      };
    case "sieve":
      return {
        kind: "guard",
        title: `${entry.enforced ? "Shortened" : "Would shorten"}: ${entry.what}`,
        detail: `${entry.before} characters to ${entry.after}`,
      };
    case "map":
      return { kind: "guard", title: "A map was given", detail: entry.text };
    case "stop":
      return entry.outcome === "refused"
        ? { kind: "guard", title: "The stop was refused, for want of proof", tone: "bad" }
        : undefined;
    case "assessed":
      return entry.acted || entry.why
        ? {
            kind: "foreman",
            title: entry.acted ? `The foreman chose to ${entry.acted}` : "The foreman saw trouble",
            detail: entry.why,
            tone: "doubt",
          }
        : undefined;
    default:
      return undefined;
  }
}
