import { digest } from "@surefoot/contract/internal";
import type { Suite } from "./suite.js";

export const SETS = ["dev", "held-out"] as const;
export type TaskSet = (typeof SETS)[number];

export interface PlannedRun {
  readonly id: string;
  readonly task: string;
  readonly set: TaskSet;
  readonly arm: string;
  /** From 1. */
  readonly repeat: number;
}

const fractionOf = (value: unknown): number => Number.parseInt(digest(value).slice(0, 8), 16) / 2 ** 32;

/** By the id alone, so that neither another seed nor another task moves one. */
export const setOf = (task: string, heldOut: number): TaskSet => (fractionOf(task) < heldOut ? "held-out" : "dev");

/**
 * Each repeat takes the tasks in an order of its own. A task's arms run back to back, and take turns at being first,
 * so a provider's bad hour or a warm cache favours none.
 */
export function planRuns(
  suite: Pick<Suite, "seed" | "repeats" | "heldOut" | "arms">,
  tasks: readonly string[],
): PlannedRun[] {
  const { seed, repeats, heldOut, arms } = suite;
  const shuffled = (salt: number): string[] =>
    tasks
      .map((task) => ({ task, key: fractionOf([seed, salt, task]) }))
      .sort((a, b) => a.key - b.key)
      .map(({ task }) => task);
  const turns = new Map(shuffled(0).map((task, at) => [task, at + seed]));
  return Array.from({ length: repeats }, (_, at) => at + 1).flatMap((repeat) =>
    shuffled(repeat).flatMap((task) => {
      const first = ((turns.get(task) ?? 0) + repeat) % arms.length;
      return [...arms.slice(first), ...arms.slice(0, first)].map(({ name: arm }) => ({
        id: `${task}/${arm}/${repeat}`,
        task,
        set: setOf(task, heldOut),
        arm,
        repeat,
      }));
    }),
  );
}
