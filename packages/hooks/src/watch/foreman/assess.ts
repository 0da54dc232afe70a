import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { keyOf } from "@surefoot/common/internal";
import { localDisk } from "@surefoot/guard";
import { type Bars, CHECKS, type Decision, decide, type Scores, type Situation } from "@surefoot/judgment/foreman";
import { appendLine, readLines } from "../../state/files.js";
import { type Asker, hasJudge } from "../judgment/sites.js";
import { type Facts, scoresOf } from "./facts.js";

/** A decision, with all that it was made of. */
export interface Assessment extends Decision {
  readonly id: string;
  readonly at: string;
  /** A task, or a conversation as `guard log` names it. */
  readonly subject: string | null;
  /** Whether its action was carried out, and not only noted. */
  readonly enforced: boolean;
  readonly situation: Situation;
  readonly facts: Facts;
  /** Those that decided. They are the model's, where it has them, only if its site is at `routing`. */
  readonly scores: Scores;
  readonly modelScores: Scores | null;
  readonly bars: Bars;
}

interface Case extends Pick<Assessment, "subject" | "enforced" | "situation" | "facts"> {
  /** What was asked for, and the worker's last words. Only a model is given them. */
  readonly task: string | null;
  readonly said?: string;
}

const folderOf = ({ dataFolder }: Pick<Asker, "dataFolder">): string => join(dataFolder, "activity/foreman");

export async function assess(on: Asker, { task, said, ...known }: Case): Promise<Assessment> {
  const [{ bars }, { facts, situation }, at] = [on.config.foreman, known, new Date().toISOString()];
  const id = `a-${keyOf(`${at} ${Math.random()}`).slice(0, 8)}`;
  const modelScores = hasJudge(on)
    ? await askModel(on, id, { task, lastWords: said, isWorking: situation.isWorking, ...facts })
    : null;
  const own = scoresOf(facts, situation);
  // A gate that waits is a fact, which no model can talk away.
  const scores = {
    ...own,
    ...(on.config.judgment.sites.foreman === "routing" && modelScores),
    ...(own.needs_human === 1 && { needs_human: 1 }),
  };
  const assessment = { id, at, ...decide(situation, scores, bars), ...known, scores, modelScores, bars };
  appendLine(join(folderOf(on), `${at.slice(0, 10)}.jsonl`), assessment);
  return assessment;
}

async function askModel(on: Asker, id: string, state: object): Promise<Scores | null> {
  const instructions =
    localDisk.head(join(on.root, "AGENTS.override.md")) || localDisk.head(join(on.root, "AGENTS.md"));
  const asked = Object.entries(CHECKS).filter(([check]) => instructions || check !== "agents_md_drift");
  const questions = Object.fromEntries(
    asked.map(([check, { question }]) => [check, { type: "yes-no" as const, text: question }]),
  );
  const scores = await (await import("../judgment/ask.js")).askAt(on, "foreman", [id], {
    state: { ...state, instructions },
    questions,
  });
  return Object.keys(scores).length > 0 ? scores : null;
}

/** Oldest first. */
export function assessments(on: Pick<Asker, "dataFolder">): Assessment[] {
  const days = existsSync(folderOf(on)) ? readdirSync(folderOf(on)).sort() : [];
  return days.flatMap((name) => readLines<Assessment>(join(folderOf(on), name)));
}
