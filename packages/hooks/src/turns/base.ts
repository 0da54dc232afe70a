// The state that a conversation's change is measured against.
import { git, ObjectStore, snapshotTree, type Workspace } from "@surefoot/workspace";
import type { Start } from "../state/conversation.js";

/** What the reflog calls a commit of one's own. Any other move of HEAD brings in other people's work, or drops some. */
const OWN_WORK = /^(commit( \((amend|initial|cherry-pick)\))?|cherry-pick|revert|am):/;

async function ask({ root }: Workspace, ...args: string[]): Promise<string> {
  // 128: HEAD has no commit yet.
  return (await git(root, args, { accept: [0, 1, 128] })).toString().trim();
}

const headOf = async (workspace: Workspace): Promise<string | null> =>
  (await ask(workspace, "rev-parse", "--quiet", "--verify", "HEAD")) || null;

export async function takeStart(workspace: Workspace): Promise<Start> {
  const [tree, head, count] = await Promise.all([
    snapshotTree(workspace).catch(() => null),
    headOf(workspace),
    ask(workspace, "rev-list", "--walk-reflogs", "--count", "HEAD", "--"),
  ]);
  return { tree, head, reflog: Number(count) };
}

interface Step {
  readonly commit: string;
  readonly seconds: number;
  readonly isOwn: boolean;
}

/** Oldest first. */
async function reflogOf(workspace: Workspace): Promise<Step[]> {
  const text = await ask(
    workspace,
    "log",
    "--walk-reflogs",
    "--no-show-signature",
    "--date=unix",
    "--format=%H %gd %gs",
    "HEAD",
    "--",
  );
  const steps = [...text.matchAll(/^(\w+) \S*\{(\d+)\} ?(.*)/gm)];
  return steps
    .reverse()
    .map(([, commit = "", seconds, how = ""]) => ({ commit, seconds: Number(seconds), isOwn: OWN_WORK.test(how) }));
}

export interface Footing {
  /** The tree at the start, with every pull, rebase and switch since carried over. */
  readonly tree: string;
  /** The last commit that HEAD was at before any of the conversation's own. */
  readonly commit: string;
  readonly head: string;
}

/** With no `start`, as when the hooks came in mid-way, the commit that HEAD was at `since` stands in for it. */
export async function footingOf(
  workspace: Workspace,
  start: Start | undefined,
  since: number,
): Promise<Footing | null> {
  const [head, reflog] = await Promise.all([headOf(workspace), reflogOf(workspace)]);
  if (!head) return null;
  const earlier =
    start?.reflog ?? Math.max(1, reflog.filter(({ seconds }) => seconds < Math.floor(since / 1000)).length);
  const first = start?.head ?? reflog[Math.max(0, earlier - 1)]?.commit ?? head;
  const store = new ObjectStore(workspace);
  const isKept =
    start?.tree &&
    (await git(workspace.root, ["cat-file", "-t", start.tree], { env: store.env, accept: [0, 128] })).length > 0;
  let tree = (isKept && start.tree) || (await ask(workspace, "rev-parse", `${first}^{tree}`));
  let [from, to, commit, hasOwn] = [first, first, first, false];
  // A run of moves is one move, so that a switch away and back, or the steps of a rebase, come to what they should.
  const settle = async (): Promise<void> => {
    if (from !== to) tree = await store.carry(tree, from, to);
    if (!hasOwn) commit = to;
  };
  for (const step of reflog.slice(earlier)) {
    if (step.isOwn) {
      await settle();
      [from, hasOwn] = [step.commit, true];
    }
    to = step.commit;
  }
  to = head;
  await settle();
  return { tree, commit, head };
}
