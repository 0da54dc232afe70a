import { SurefootError } from "@surefoot/common";
import { executePlan, type Plan, proposePlan, type RunReport } from "@surefoot/runner";
import { MAX_TASK_BYTES, readTerms, type TermFlags, usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { readText } from "../input.js";
import { interruptible } from "../interrupt.js";
import { describeRun } from "../render/run.js";
import { inline } from "../terminal.js";
import { optionsOf, statusOf, type WorkFlags } from "../work.js";

interface Flags extends WorkFlags, TermFlags {
  readonly file?: string;
  readonly apply?: boolean;
  readonly fresh?: boolean;
  readonly jobs?: number;
}

export const plan: Run<Flags> = async (context, args, flags) => {
  const { file, apply, fresh, jobs = 4 } = flags;
  if ((file === undefined) === (args.length === 0))
    throw new SurefootError("BAD_USAGE", "Give the requirement once.", {
      hint: 'As in: surefoot plan "<requirement>", or surefoot plan --file <file>.',
    });
  const requirement = file === undefined ? args.join(" ") : await readText(context, file, MAX_TASK_BYTES);
  const { oracle, config } = await readTerms(context, flags);
  return usingBooks(context, (books) =>
    interruptible(async (signal) => {
      const options = { ...optionsOf(context, flags, signal), oracle, config, jobs, fresh };
      const plan = await proposePlan(books, requirement, options);
      if (plan.problems.length > 0) {
        const text = [
          "The plan is refused, and nothing was run.",
          ...plan.problems.map((one) => `  ${inline(one)}`),
        ].join("\n");
        return { json: { ...plan, state: "refused", whole: null }, text, status: 1 };
      }
      if (!apply)
        return {
          json: { ...plan, state: "proposed", whole: null },
          text: `${describe(plan, [])}\n\nTo run it, give the same command with --apply.`,
        };
      const { steps, whole } = await executePlan(books, plan, options);
      const stopped = steps.flatMap((run) => (run && !run.commit && run !== whole ? run : []));
      const state = whole?.state ?? stopped[0]?.state ?? "cancelled";
      const again = whole ? [] : "Once those steps have their branches, the same command takes the plan on.";
      return {
        json: { ...plan, state, steps: plan.steps.map((step, at) => ({ ...step, run: steps[at] ?? null })), whole },
        text: [describe(plan, steps), [...stopped, whole ?? []].flat().map(describeRun), again].flat().join("\n\n"),
        status: statusOf(state, signal),
      };
    }),
  );
};

function describe({ id, steps }: Plan, runs: readonly (RunReport | null)[]): string {
  const lines = steps.flatMap(({ title, scope, level, after }, at) => {
    const run = runs.length > 0 ? ` [${runs[at] ? `${runs[at].id}: ${runs[at].state}` : "not started"}]` : "";
    return [
      `${at + 1}. ${title}${run}`,
      `   in ${scope.join(", ")}; level ${level}${after.length > 0 ? `; after ${after.join(", ")}` : ""}`,
    ];
  });
  return [`Plan ${id}`, ...lines.map(inline)].join("\n");
}
