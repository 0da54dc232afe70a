import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { decide, type ExamineOptions, logPath, planVerification } from "@surefoot/contract";
import { checkAffected, questionFor, type Verification, verifyChange } from "@surefoot/tasks";
import { readTerms, type TermFlags, usingBooks } from "../books.js";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { interruptible } from "../interrupt.js";
import { writable } from "../output.js";
import { describeAffected } from "../render/affected.js";
import { annotations, sarif } from "../render/annotations.js";
import { markdown } from "../render/markdown.js";
import { describePlan } from "../render/plan.js";
import { describeVerification, toJson } from "../render/verification.js";

const FORMATS = {
  markdown,
  sarif,
  github: annotations,
  json: (result: Verification) => JSON.stringify(toJson(result)),
};
const STATUSES = { accepted: 0, rejected: 1, inconclusive: 2, "needs-review": 3 } as const;

interface Flags extends TermFlags {
  readonly committed?: boolean;
  readonly plan?: boolean;
  readonly affected?: boolean;
  readonly fresh?: boolean;
  readonly timeout?: number;
  readonly unconfined?: boolean;
  readonly layout?: "mount" | "copy";
  readonly format?: "text" | keyof typeof FORMATS;
  readonly also?: string[];
}

export const verify: Run<Flags> = async (context, _args, flags) => {
  const { committed, fresh, unconfined, layout, timeout: timeoutSeconds, format = "text" } = flags;
  const copies = flags.also?.map((given) => parseCopy(context, given)) ?? [];
  if (flags.affected && (flags.plan || flags.also || flags.oracle || flags.require || format !== "text"))
    throw new SurefootError("BAD_USAGE", "--affected gives no verdict to plan, report or hold to more checks.", {
      hint: "Leave out --plan, --format, --also, --oracle and --require, or leave out --affected.",
    });
  const asked = { ...(await readTerms(context, flags)), committed };
  return usingBooks(context, async (books) => {
    if (flags.plan) {
      const plan = await planVerification(books.workspace, (await questionFor(books, asked)).question);
      return {
        json: { ...plan, base: plan.base.commit, baseTree: plan.base.tree },
        text: describePlan(plan),
        status: plan.checks.length > 0 ? 0 : 2,
      };
    }
    const optionsWith = (signal: AbortSignal): ExamineOptions => ({
      ...{ ...asked, fresh, unconfined, layout, timeoutSeconds, signal },
      onProgress: ({ check, on }) => context.progress.doing(`Running ${check} on ${on}.`),
    });
    if (flags.affected) {
      const seen = await interruptible((signal) => checkAffected(books, optionsWith(signal)));
      return { ...describeAffected(seen), status: STATUSES[decide(seen)] };
    }
    const result = await interruptible((signal) => verifyChange(books, optionsWith(signal)));
    for (const [render, path] of copies) writeFileSync(path, `${render(result)}\n`);
    const text =
      format === "text"
        ? describeVerification(result, (hash) => logPath(books.workspace, hash))
        : FORMATS[format](result);
    const opinions =
      result.gate && process.env.SUREFOOT_JUDGE
        ? await (await import("@surefoot/hooks/watch")).weighTests(books, process.env, result)
        : [];
    const weighed = opinions.map(
      ({ probability, message }) => `\n  ${probability.toFixed(2)}  ${message.slice(0, 120)}`,
    );
    const aside =
      format === "text" && opinions.length > 0
        ? `\n\nA model's chance that each weakens the tests, which decides nothing:${weighed.join("")}`
        : "";
    return {
      json: { ...toJson(result), ...(opinions.length > 0 && { opinions }) },
      text: text + aside,
      status: STATUSES[result.verdict],
    };
  });
};

function parseCopy({ folder }: Context, given: string): [render: (result: Verification) => string, path: string] {
  const [, name, path] = /^(\w+)=(.+)$/s.exec(given) ?? [];
  const render = Object.entries(FORMATS).find(([known]) => known === name)?.[1];
  if (render && path) return [render, writable(resolve(folder, path))];
  throw new SurefootError("BAD_USAGE", `--also cannot be "${given}".`, {
    hint: "Give markdown, sarif, github or json and a file, as in sarif=out.sarif.",
  });
}
