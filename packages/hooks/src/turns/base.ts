// The state that a conversation's change is measured against.
import { git, ObjectStore, snapshotTree, type Workspace } from "@surefoot/workspace";
import { type Entry, only, type Start } from "../state/conversation.js";
import { namedBy } from "./authorship.js";

/** What the reflog calls a commit of one's own. Any other move of HEAD brings in other people's work, or drops some. */
const OWN_WORK = /^(commit( \((amend|initial|cherry-pick)\))?|cherry-pick|revert|am):/;

export async function ask({ root }: Workspace, ...args: string[]): Promise<string> {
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
  /** It ends a conflict, so it holds both other people's work and whatever resolved that. */
  readonly isResolution: boolean;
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
  return steps.reverse().map(([, commit = "", seconds, how = ""]) => ({
    commit,
    seconds: Number(seconds),
    isOwn: OWN_WORK.test(how),
    isResolution: /^commit \(merge\)|^[^:]*\(continue\):/.test(how),
  }));
}

export interface Footing {
  /** The tree at the start, with each pull, rebase and switch carried over, and what others did between turns. */
  readonly tree: string;
  /** The last commit that HEAD was at before any of the conversation's own. */
  readonly commit: string;
}

/** With no start on record, as when the hooks came in mid-way, the commit that HEAD was then at stands in for it. */
export async function footingOf(workspace: Workspace, entries: readonly Entry[]): Promise<Footing | null> {
  const [head, reflog] = await Promise.all([headOf(workspace), reflogOf(workspace)]);
  if (!head) return null;
  const [start] = only(entries, "start");
  const since = Math.floor((entries[0]?.at ?? 0) / 1000);
  const earlier = start?.reflog ?? Math.max(1, reflog.filter(({ seconds }) => seconds < since).length);
  const first = start?.head ?? reflog[Math.max(0, earlier - 1)]?.commit ?? head;
  const store = new ObjectStore(workspace);
  // `gc` may have trimmed a snapshot.
  const isKept = async (tree: string): Promise<boolean> =>
    (await git(workspace.root, ["cat-file", "-t", tree], { env: store.env, accept: [0, 128] })).length > 0;
  let tree =
    start?.tree && (await isKept(start.tree)) ? start.tree : await ask(workspace, "rev-parse", `${first}^{tree}`);
  const { moves, commit } = movesOf(first, reflog.slice(earlier), head);
  const isNamed = namedBy(entries);
  for (const { from, to, isResolved } of moves) {
    const carried = await store.carry(tree, from, to);
    const resolved = isResolved ? [...(await store.changes(carried, tree))].filter(([path]) => isNamed(path)) : [];
    tree = resolved.length > 0 ? await store.edit(carried, new Map(resolved)) : carried;
  }
  for (const { from, to } of only(entries, "meanwhile"))
    if ((await isKept(from)) && (await isKept(to))) tree = await store.carry(tree, from, to);
  return { tree, commit };
}

/** A run of moves is one move, so that a switch away and back, or the steps of a rebase, come to what they should. */
function movesOf(first: string, steps: readonly Step[], head: string) {
  let move = { from: first, to: first, isResolved: false };
  const moves = [move];
  for (const { commit, isOwn, isResolution } of steps) {
    if (isOwn) {
      move = { from: commit, to: commit, isResolved: false };
      moves.push(move);
    } else Object.assign(move, { to: commit, isResolved: move.isResolved || isResolution });
  }
  move.to = head;
  return { moves: moves.filter(({ from, to }) => from !== to), commit: moves[0]?.to ?? first };
}
