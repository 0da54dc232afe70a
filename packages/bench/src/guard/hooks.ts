import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import { ADAPTERS, type Sample } from "@surefoot/provider-bridge";
import { withScratch } from "@surefoot/sandbox";
import { resolveCommit, type Workspace } from "@surefoot/workspace";
import { freshClone } from "../speed/copies.js";

export interface HookOptions {
  /** How to start Surefoot's command. */
  surefoot: readonly string[];
  /** The prompt. */
  text: string;
  /** Default: 30. */
  runs?: number;
}

/** Medians, in milliseconds, and each over that of `node -e 0`. */
export type HooksReport = Record<
  "node" | "beforeTool" | "denial" | "prompt",
  { readonly ms: number; readonly ratio: number }
>;

const COMMAND = "cd src && git status --short | head -20 && npm test -- --run 2>&1 | tail -40";

/** Times whole hook processes in a copy of the repository with a warm index. They take turns with a bare Node. */
export async function benchHooks(
  workspace: Workspace,
  { surefoot, text, runs = 30 }: HookOptions,
): Promise<HooksReport> {
  return withScratch(async (scratch) => {
    const cwd = join(scratch, "project");
    await freshClone(workspace, await resolveCommit(workspace, "HEAD"), cwd);
    const env = { ...process.env, SUREFOOT_DATA: join(scratch, "data"), SUREFOOT_GUARD: "standard" };
    const time = ([program = "", ...args]: readonly string[], input = "", expected = ""): number => {
      const started = performance.now();
      const { status, stdout } = spawnSync(program, args, { cwd, env, input, encoding: "utf8" });
      if (status === 0 && stdout.includes(expected)) return performance.now() - started;
      throw new SurefootError(
        "COMMAND_FAILED",
        `\`${args.slice(1).join(" ")}\` did not give the answer that is to be timed.`,
        {
          hint: "Give a text that describes a task in this repository.",
        },
      );
    };
    const hook = (sample: Sample, conversation: string, expected?: string): number => {
      const [adapter] = ADAPTERS;
      const { payload, name } = adapter?.sample(sample, { conversation, cwd }) ?? {};
      return time([...surefoot, "hook", adapter?.id ?? "", ...(name ? [name] : [])], JSON.stringify(payload), expected);
    };
    // A file is not trusted to be unchanged until it is two seconds old.
    await sleep(2100);
    time(["git", "status", "--short"]);
    time([...surefoot, "index"]);
    // Each prompt is the first of its conversation, so it also takes the snapshot.
    const rounds = Array.from({ length: runs + 1 }, (_, run) => ({
      node: time([process.execPath, "-e", "0"]),
      prompt: hook({ prompt: text }, `run-${run}`, "Surefoot ranked"),
      beforeTool: hook({ command: COMMAND }, `run-${run}`),
      denial: hook({ command: "cat .env" }, `run-${run}`, "Surefoot: "),
    })).slice(1);
    const median = (name: keyof HooksReport): number =>
      rounds.map((round) => round[name]).sort((a, b) => a - b)[runs >> 1] ?? 0;
    const figure = (name: keyof HooksReport) => ({
      ms: Number(median(name).toFixed(1)),
      ratio: Number((median(name) / median("node")).toFixed(2)),
    });
    return {
      node: figure("node"),
      beforeTool: figure("beforeTool"),
      denial: figure("denial"),
      prompt: figure("prompt"),
    };
  });
}
