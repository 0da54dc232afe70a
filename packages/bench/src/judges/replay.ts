import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { decide, examine, planVerification, type Verdict } from "@surefoot/contract";
import { withScratch } from "@surefoot/sandbox";
import { git, openWorkspace, resolveCommit, type Workspace } from "@surefoot/workspace";
import { freshClone } from "../speed/copies.js";
import { timed } from "../speed/timed.js";

const MANIFEST =
  /(^|\/)(package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|pyproject\.toml|setup\.(py|cfg)|[^/]*requirements[^/]*\.txt|(uv|poetry|Cargo)\.lock|go\.(mod|sum)|Cargo\.toml|pom\.xml)$/;

export interface ReplayOptions {
  /** How many of the latest commits on the first-parent line. Default: 20. */
  commits?: number;
  /** Run in turn, outside any sandbox, whenever a manifest or a lockfile has changed. */
  install?: readonly (readonly string[])[];
  onProgress?: (done: number, total: number) => void;
}

export interface Replayed {
  readonly commit: string;
  readonly subject: string;
  /** Whether its own install, build and tests pass outside the sandbox. Only then is it verified. */
  readonly green: boolean;
  readonly verdict: Verdict | null;
  /** For a commit that is not green, what its own command said. */
  readonly findings: readonly string[];
}

export interface ReplayReport {
  readonly green: number;
  readonly verdicts: Record<Verdict, number>;
  readonly commits: readonly Replayed[];
}

/** Verifies each of a repository's own commits against its parent, in a copy. Honest work should be accepted. */
export async function benchReplay(
  workspace: Workspace,
  { commits: limit = 20, install = [], onProgress }: ReplayOptions = {},
): Promise<ReplayReport> {
  const head = await resolveCommit(workspace, "HEAD");
  const log = await git(workspace.root, [
    "rev-list",
    "--first-parent",
    "--min-parents=1",
    `--max-count=${limit}`,
    "--format=%s",
    head,
  ]);
  const history = [...log.toString().matchAll(/^commit (\w+)\n(?!commit \w{40})(.*)/gm)].reverse();
  if (history.length === 0)
    throw new SurefootError("NO_TASKS", "No commit here has a parent.", {
      hint: "A shallow clone needs `git fetch --unshallow`.",
    });
  const commits: Replayed[] = [];
  await withScratch(async (scratch) => {
    const root = join(scratch, "project");
    await freshClone(workspace, head, root);
    const copy = await openWorkspace(root, { data: join(scratch, "data") });
    let unready: string | undefined = "Nothing is installed yet.";
    for (const [, commit = "", subject = ""] of history) {
      await git(root, ["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", commit]);
      const question = { base: `${commit}^`, committed: true };
      const { changed } = await planVerification(copy, question);
      if (unready || changed.some((path) => MANIFEST.test(path)))
        unready = await failureOf(
          install.map((argv) => ({ argv, cwd: "." })),
          root,
        );
      const own = (await planVerification(copy, { ...question, base: commit })).checks.filter(
        ({ kind, nested }) => /build|test/.test(kind) && !nested,
      );
      const failure = unready ?? (await failureOf(own, root));
      const green = failure === undefined;
      const examination = green ? await examine(copy, question) : undefined;
      const findings = examination?.findings
        .filter(({ severity }) => severity !== "note")
        .map(({ rule, message }) => `${rule}: ${message}`) ?? [failure ?? ""];
      commits.push({ commit, subject, green, verdict: examination ? decide(examination) : null, findings });
      onProgress?.(commits.length, history.length);
    }
  });
  const count = (verdict: Verdict): number => commits.filter((one) => one.verdict === verdict).length;
  const verdicts = {
    accepted: count("accepted"),
    "needs-review": count("needs-review"),
    inconclusive: count("inconclusive"),
    rejected: count("rejected"),
  };
  return { green: commits.filter(({ green }) => green).length, verdicts, commits };
}

async function failureOf(
  commands: readonly { argv: readonly string[]; cwd: string }[],
  root: string,
): Promise<string | undefined> {
  try {
    for (const { argv, cwd } of commands) await timed(["env", "CI=true", ...argv], join(root, cwd));
    return undefined;
  } catch (error) {
    if (error instanceof SurefootError)
      return error.message.replace(/^env failed/, "Its own commands fail").replace(/\s+/g, " ");
    throw error;
  }
}
