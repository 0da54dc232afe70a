import { type Base, git, ObjectStore, snapshotTree, type Workspace } from "@surefoot/workspace";
import { type Conversation, type Entry, only } from "../state/conversation.js";
import { ownPaths } from "./authorship.js";
import { footingOf } from "./base.js";

/** What one conversation has done to the working tree. */
export interface Change {
  readonly tree: string;
  readonly own: readonly string[];
  /** The working tree as it would be without that. */
  readonly base: Base;
  /** Whether a verdict against this other base has looked at all of it. */
  isCoveredBy(base: Base): Promise<boolean>;
}

/** `null` in a repository with no commit. */
export async function changeOf(
  workspace: Workspace,
  conversation: Conversation,
  entries: readonly Entry[],
): Promise<Change | null> {
  const since = entries[0]?.at ?? 0;
  const [tree, footing] = await Promise.all([
    snapshotTree(workspace),
    footingOf(workspace, only(entries, "start")[0], since),
  ]);
  if (!footing) return null;
  const store = new ObjectStore(workspace);
  const before = await store.changes(tree, footing.tree);
  const own = ownPaths(workspace.root, [...before.keys()], entries, conversation.neighbours(since));
  const without =
    own.length === before.size
      ? footing.tree
      : await store.edit(tree, new Map(own.map((path) => [path, before.get(path) ?? null])));
  const ask = async (...args: string[]): Promise<string> =>
    (await git(workspace.root, args, { accept: [0, 1, 128] })).toString().trim();
  const commit = (await ask("rev-parse", `${footing.commit}^{tree}`)) === without ? footing.commit : null;
  return {
    ...{ tree, own, base: { commit, tree: without, why: "the start of the conversation" } },
    // A base that already holds the conversation's own commits would have seen nothing of them.
    isCoveredBy: async (other) =>
      other.tree === without ||
      (other.commit !== null && (await ask("merge-base", other.commit, footing.commit)) === other.commit),
  };
}
