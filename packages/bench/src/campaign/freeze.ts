// What an experiment is, fixed before its first run.
import { randomUUID } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import { digest } from "@surefoot/contract/internal";
import { admit } from "./admit.js";
import { type Campaign, exclusively } from "./campaign.js";
import type { Suite } from "./suite.js";
import { type CampaignTask, tasksOf } from "./tasks.js";

/** Hashes of what they say, and not of how a file was saved. */
export type Pins = Readonly<Record<"suite" | "tasks" | "evaluator" | "model" | "code", string>>;

export interface Frozen {
  /** Names its jobs in a queue. */
  readonly id: string;
  readonly at: string;
  readonly suite: Suite;
  readonly tasks: readonly string[];
  readonly pins: Pins;
}

/** A word of the worker's command that names a file beside the suite is given its whole path. Throws `BAD_SUITE`. */
export function placedWorker({ suite: { worker, tasks }, folder }: Campaign): Suite["worker"] {
  const place = (word: string): string =>
    /[/.]/.test(word) && isFile(resolve(folder, word)) ? resolve(folder, word) : word;
  const argv = worker.argv?.map(place);
  const unseen = argv?.find((word) => isFile(word) && isInside(word, resolve(folder, tasks.repository)));
  if (!unseen) return { ...worker, argv };
  throw new SurefootError("BAD_SUITE", `${unseen} is in the tasks' repository, which is hidden from the worker.`, {
    hint: "Move it out of the repository, and name it in worker.argv.",
  });
}

function isFile(path: string): boolean {
  return path.length < 255 && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? false);
}

const pinned = (words: readonly string[]): string[] =>
  words.map((word) => (word.startsWith("/") && isFile(word) ? digest(readFileSync(word)) : word));

function pinsOf(campaign: Campaign, tasks: readonly CampaignTask[]): Pins {
  const { worker: _worker, evaluator, ...rest } = campaign.suite;
  const { argv = [], ...worker } = placedWorker(campaign);
  return {
    suite: digest(rest),
    tasks: digest(tasks.map(({ id, commit, statement, fix }) => [id, commit, statement, fix])),
    evaluator: digest([
      evaluator,
      pinned([...evaluator.install.flat(), ...evaluator.test]),
      tasks.map(({ tests }) => tests),
    ]),
    model: digest([worker, pinned(argv)]),
    code: campaign.code,
  };
}

const differences = (a: Pins, b: Pins): string[] =>
  Object.keys(a).filter((name) => Object(a)[name] !== Object(b)[name]);

export async function frozenOf({ journal }: Campaign): Promise<Frozen | undefined> {
  return (await journal.entries<Frozen>({ kind: "frozen", last: 1 }))[0]?.data;
}

/** Throws `NOT_FROZEN`. */
export async function requireFrozen(campaign: Campaign): Promise<Frozen> {
  const frozen = await frozenOf(campaign);
  if (frozen) return frozen;
  throw new SurefootError("NOT_FROZEN", `The campaign ${campaign.suite.name} has not been frozen.`, {
    hint: "Run `surefoot bench campaign freeze` on its suite.",
  });
}

/** A campaign can be frozen anew until it has a result. After that, this only checks it, as `thaw` does. */
export function freeze(campaign: Campaign): Promise<Frozen> {
  return exclusively(campaign, async () => {
    const { journal, suite } = campaign;
    const results = await journal.entries<{ status: string }>({ kind: "result" });
    if (results.some(({ data }) => data.status === "solved" || data.status === "failed"))
      return (await thaw(campaign)).frozen;
    const { admitted } = await admit(campaign);
    const data = {
      id: randomUUID(),
      at: new Date().toISOString(),
      suite,
      tasks: admitted.map(({ id }) => id),
      pins: pinsOf(campaign, admitted),
    };
    return (await journal.append<Frozen>({ kind: "frozen", data })).data;
  });
}

/** The frozen tasks, read again. Throws `NOT_FROZEN`, `FROZEN_CHANGED` or `UNKNOWN_REVISION`. */
export async function thaw(campaign: Campaign): Promise<{ frozen: Frozen; tasks: CampaignTask[] }> {
  const frozen = await requireFrozen(campaign);
  const refuseAny = (changed: readonly string[]): void => {
    if (changed.length === 0) return;
    throw new SurefootError(
      "FROZEN_CHANGED",
      `The ${changed.join(" and the ")} of ${frozen.suite.name} changed since it was frozen.`,
      {
        hint: "Put that back, or give the suite a new name. Until a run has been graded, you can also freeze it again. No finished run is lost.",
      },
    );
  };
  refuseAny(differences(pinsOf(campaign, []), frozen.pins).filter((name) => name !== "tasks" && name !== "evaluator"));
  const found = new Map<string, CampaignTask>();
  for await (const task of tasksOf(campaign.suite, campaign.folder, frozen.tasks)) found.set(task.id, task);
  const tasks = frozen.tasks.flatMap((id) => found.get(id) ?? []);
  refuseAny(differences(pinsOf(campaign, tasks), frozen.pins));
  return { frozen, tasks };
}
