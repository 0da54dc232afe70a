// Tries mechanical fixes on a tree, with no file touched.
import { type ExamineOptions, examine } from "@surefoot/contract";
import { blocking } from "@surefoot/contract/internal";
import type { FileFix, Fixes } from "@surefoot/scanner/fixes";
import { type Books, grantedNeeds } from "@surefoot/tasks";
import { type Base, git, ObjectStore } from "@surefoot/workspace";

/** Past this many runs of the checks, what is not cleared yet is declined. */
const MAX_RUNS = 10;
/** None of these is the fix's doing, or they are what the fix is for. */
const HARMLESS = /^(still-failing|flaky|not-reached|no-checks|no-tests-ran|runner-config|needs-test)$/;

export interface Trial extends Fixes {
  readonly tree: string;
  /** The repository has checks, and they were run. */
  readonly isChecked: boolean;
}

async function treeWith({ workspace }: Books, base: string, files: readonly FileFix[]): Promise<string> {
  const store = new ObjectStore(workspace);
  const [known, edits] = [await store.files(base), new Map()];
  for (const { path, after } of files) {
    const id =
      after &&
      (await git(workspace.root, ["hash-object", "-w", "--stdin", `--path=${path}`], { env: store.env, input: after }));
    edits.set(path, id && { ...known.get(path), id: id.toString().trim() });
  }
  return store.edit(base, edits);
}

/** Keeps the fixes with which the checks do no worse. If all together fail, it halves them to find those at fault. */
export async function tryFixes(books: Books, base: Base, fixes: Fixes, options: ExamineOptions): Promise<Trial> {
  const [passed, declined, granted] = [[] as FileFix[], [...fixes.declined], await grantedNeeds(books)];
  const groups = fixes.files.length > 0 ? [fixes.files] : [];
  let [runs, tree, isChecked] = [0, base.tree, false];
  for (let group = groups.shift(); group; group = groups.shift()) {
    const candidate = await treeWith(books, base.tree, [...passed, ...group]);
    const seen =
      runs++ < MAX_RUNS ? await examine(books.workspace, { ...options, base, tree: candidate, granted }) : undefined;
    const [fault] = blocking(seen?.findings ?? [], new Set()).filter(({ rule }) => !HARMLESS.test(rule));
    if (seen && !fault) {
      passed.push(...group);
      [tree, isChecked] = [candidate, seen.checks.some(({ status }) => status !== "not-run")];
    } else if (fault && group.length > 1 && (fault.severity !== "inconclusive" || fault.check))
      groups.unshift(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
    else {
      const why = fault
        ? `the checks ${fault.severity === "inconclusive" ? "could not judge it" : "object"}: ${fault.message}`
        : "it was among fixes that failed the checks together";
      declined.push(...group.flatMap(({ findings }) => findings.map((finding) => ({ finding, why }))));
    }
  }
  return { files: passed, declined, tree, isChecked };
}
