// One unit of work, as a task on a branch of its own.
import type { Finding } from "@surefoot/scanner";
import type { Books, Task } from "@surefoot/tasks";
import { type Base, ObjectStore } from "@surefoot/workspace";
import { commitSnapshot } from "../commits.js";
import { createTask } from "../create.js";
import { review } from "../findings/review.js";
import { taskTextOf } from "../findings/task-text.js";
import type { Trial } from "../findings/trial.js";
import type { RunReport } from "../history.js";
import { type RunOptions, runTask } from "../run.js";
import type { Assigned } from "./record.js";
import type { Triage } from "./triage.js";

const named = (findings: readonly Finding[]): Assigned["findings"] => findings.map(({ id, rule }) => ({ id, rule }));
/** A scope is made of globs. */
const literal = (path: string): string => path.replace(/[*?[\]{}()!+@|\\]/g, "\\$&");

/** The fixes are the work that the task begins with, so it needs no worker. */
export async function runFree(
  books: Books,
  base: Base,
  { tree, files }: Trial,
  options: RunOptions,
): Promise<RunReport> {
  const findings = files.flatMap((file) => file.findings);
  const commit = await commitSnapshot(books.workspace, tree, [base.commit ?? []].flat(), "Apply mechanical fixes\n");
  const terms = {
    title: `Apply ${findings.length === 1 ? "a mechanical fix" : `${findings.length} mechanical fixes`}`,
    base: base.commit ?? undefined,
  };
  const { id } = await createTask(
    books,
    { ...terms, description: taskTextOf(findings).slice(0, 19_000) },
    async (task, ledger) => {
      await ledger.append<Assigned>({
        kind: "sentinel.unit",
        subject: task.id,
        data: { isFree: true, findings: named(findings), paths: files.map(({ path }) => path) },
      });
      await ledger.append({ kind: "run.seeded", subject: task.id, data: { commit, authors: [] } });
    },
  );
  return runTask(books, id, { ...options, hasNoWorker: true });
}

export async function runUnit(
  books: Books,
  base: Base,
  unit: Triage["units"][number],
  options: RunOptions,
): Promise<RunReport> {
  const { claim, findings } = unit;
  if (claim?.isFree) return runTask(books, claim.task.id, { ...options, hasNoWorker: true });
  const task = claim?.task ?? (await taskFor(books, base, unit));
  const retry =
    claim && /failed|escalated/.test(claim.state) ? "The last cycle's attempts did not close the findings." : undefined;
  // The checks cannot tell whether a finding is gone.
  const objection = async (tree: string): Promise<string | undefined> => {
    const files = new ObjectStore(books.workspace).tree(tree);
    const seen = await review(books.workspace, { tree: { name: "sentinel", files }, signal: options.signal });
    const first = await review(books.workspace, { commit: task.base.commit ?? "HEAD", signal: options.signal });
    // An edit can give a finding a new id, so they are counted.
    const remaining = seen.findings.filter((found) => {
      const countIn = (all: readonly Finding[]): number =>
        all.filter(({ rule, path }) => rule === found.rule && path === found.path).length;
      const allowed = Math.max(0, countIn(first.findings) - countIn(findings));
      return found.state === "open" && countIn(findings) > 0 && countIn(seen.findings) > allowed;
    });
    const unread = seen.unread
      .filter(({ path }) => unit.paths.includes(path))
      .map(({ path, why }) => `${path} cannot be scanned: ${why}.`);
    return (
      [
        ...remaining.map(({ path, line, message }) => `This is still there: ${path}:${line}: ${message}`),
        ...unread,
      ].join(" ") || undefined
    );
  };
  return runTask(books, task.id, { ...options, retry, objection });
}

function taskFor(books: Books, base: Base, { findings, paths, isScoped }: Triage["units"][number]): Promise<Task> {
  const description = taskTextOf(findings);
  const terms = {
    title: description.split("\n")[0] ?? "",
    description,
    base: base.commit ?? undefined,
    scope: isScoped ? paths.map(literal) : [],
  };
  return createTask(books, terms, (task, ledger) =>
    ledger.append<Assigned>({
      kind: "sentinel.unit",
      subject: task.id,
      data: { isFree: false, findings: named(findings), paths },
    }),
  );
}
