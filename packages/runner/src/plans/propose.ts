import { randomUUID } from "node:crypto";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import { withIndex } from "@surefoot/indexer";
import { checkFence } from "@surefoot/sandbox/internal";
import { type Books, clean } from "@surefoot/tasks";
import { type Limits, loadConfig, ObjectStore, resolveBase } from "@surefoot/workspace";
import { briefFor } from "../briefing.js";
import { Budget } from "../budget.js";
import { type Conditions, checkMeterable, employ, hasFence, type Post } from "../employ.js";
import { whyStopped } from "../endings.js";
import { objectWith, planPrompt } from "../prompts.js";
import { hiddenFolders } from "../run.js";
import { refuseInside, siteOf } from "../site.js";
import { type WorkerChoice, workerOf } from "../workers.js";
import { checkSteps, type Step } from "./steps.js";

export interface Plan {
  readonly id: string;
  readonly requirement: string;
  /** The commit that it was made for. */
  readonly base: string;
  /** Empty if it has problems. */
  readonly steps: readonly Step[];
  readonly problems: readonly string[];
}

export interface ProposeOptions extends Conditions {
  readonly worker: WorkerChoice;
  readonly limits?: Limits;
  /** Ask again, though a plan for this requirement and commit is kept. */
  readonly fresh?: boolean;
}

/** A sound plan is kept, so that the one that was previewed is the one that is applied. */
export async function proposePlan(books: Books, text: string, options: ProposeOptions): Promise<Plan> {
  const { workspace, journal } = books;
  refuseInside(books, options.host);
  const requirement = clean(text.replaceAll("\r\n", "\n"), "The requirement");
  const { commit, tree } = await resolveBase(workspace, "HEAD");
  const base = commit ?? "";
  const kept = (await journal.entries<Plan>({ kind: "plan" })).findLast(
    ({ data }) => data.requirement === requirement && data.base === base,
  )?.data;
  if (kept && kept.problems.length === 0 && !options.fresh) return kept;
  const leadsOut = (path: string): boolean =>
    existsSync(join(workspace.root, path))
      ? !isInside(realpathSync.native(join(workspace.root, path)), workspace.root)
      : leadsOut(dirname(path));
  const checked = checkSteps(objectWith("steps", await consult(books, requirement, base, tree, options)), leadsOut);
  return journal.transaction(async (ledger) => {
    const id = `p-${(await ledger.entries({ kind: "plan" })).length + 1}`;
    return (await ledger.append<Plan>({ kind: "plan", subject: id, data: { id, requirement, base, ...checked } })).data;
  });
}

/** The model looks at a copy of the commit, which holds none of the user's ignored files. */
async function consult(
  books: Books,
  requirement: string,
  commit: string,
  tree: string,
  options: ProposeOptions,
): Promise<string> {
  const { workspace, journal } = books;
  const { host, signal } = options;
  const { config } = await loadConfig(workspace);
  const worker = await workerOf(options.worker, config, workspace.root, host.env.SUREFOOT_MODEL_KEY);
  const budget = await Budget.open(books, config, tree, null, options.limits);
  await checkMeterable(worker, config, Object.values(budget.limits));
  const reached = await budget.reached();
  if (reached) {
    const hint = budget.gates[0]
      ? `Decide the gate ${budget.gates[0]} first.`
      : "Try again tomorrow, or raise the limit in the config.";
    throw new SurefootError("OVER_BUDGET", reached.message, { hint });
  }
  if (hasFence(options)) await checkFence();
  const site = siteOf(books, host, `plan-${randomUUID().slice(0, 8)}`);
  const post: Post = {
    ...{ ...options, books, config, site, task: null, budget, hidden: await hiddenFolders(books) },
    index: (use) => withIndex(workspace, use, { commit, config, signal }),
  };
  const shift = await journal.perform(
    { kind: "run.worker", data: { site: site.name, agent: worker.name } },
    async () => {
      try {
        await new ObjectStore(workspace).checkout(tree, site.root);
        return await employ(post, worker, {
          prompt: planPrompt(requirement, await briefFor(post, worker, requirement)),
          access: "read",
        });
      } finally {
        rmSync(site.root, { recursive: true, force: true });
      }
    },
  );
  signal?.throwIfAborted();
  if (shift.ending === "finished") return shift.said;
  const { why, cure = "Ask again." } = whyStopped(worker, shift);
  throw new SurefootError("NO_PLAN", why, { hint: cure });
}
