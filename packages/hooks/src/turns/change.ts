import { type Base, ObjectStore, snapshotTree, type Workspace } from "@surefoot/workspace";
import { type Conversation, type Entry, only } from "../state/conversation.js";
import { changedDuring, namedBy } from "./authorship.js";
import { ask, footingOf } from "./base.js";

/** What one conversation has done to the working tree. */
export interface Change {
  readonly tree: string;
  readonly own: readonly string[];
  /** Whether some of that is new since the last stop that went ahead, and whether some is from the present turn. */
  readonly isNew: boolean;
  readonly isThisTurn: boolean;
  /** The working tree as it would be without it. */
  readonly base: Base;
  /** Whether a verdict against this other base has looked at all of it. */
  isCoveredBy(base: Base): Promise<boolean>;
}

/** Where the entries begin that no stop has dealt with. A refusal settles nothing, nor does a wait or a failure to look. */
export function unsettledFrom(entries: readonly Entry[]): number {
  return entries.findLastIndex((entry) => entry.kind === "stop" && !/refused|waiting|unjudged/.test(entry.outcome)) + 1;
}

/** `null` in a repository with no commit. */
export async function changeOf(
  workspace: Workspace,
  conversation: Conversation,
  entries: readonly Entry[],
): Promise<Change | null> {
  const [tree, footing] = await Promise.all([snapshotTree(workspace), footingOf(workspace, entries)]);
  if (!footing) return null;
  const store = new ObjectStore(workspace);
  const last = only(entries.slice(0, unsettledFrom(entries)), "stop").findLast((stop) => stop.tree);
  const [before, uncommitted, sinceLast] = await Promise.all([
    store.changes(tree, footing.tree),
    store.changes(tree, footing.commit),
    store.changes(tree, last?.tree ?? footing.tree).catch(() => store.changes(tree, footing.tree)),
  ]);
  const neighbours = conversation.neighbours(entries[0]?.at ?? 0);
  const doneIn = (part: readonly Entry[]): ((path: string) => boolean) => {
    const [isNamed, isDuring] = [namedBy(part), changedDuring(workspace.root, part, neighbours)];
    // A command that only brings a file back to its commit, as a stash does, has written nothing of its own.
    return (path) => sinceLast.has(path) && (isNamed(path) || (uncommitted.has(path) && isDuring(path)));
  };
  const unsettled = entries.slice(Math.max(0, unsettledFrom(entries) - 1));
  const [isFresh, isThisTurn] = [
    doneIn(unsettled),
    doneIn(
      unsettled.slice(
        Math.max(
          0,
          unsettled.findLastIndex(({ kind }) => kind === "prompt"),
        ),
      ),
    ),
  ];
  const earlier = new Set(last?.own);
  const own = [...before.keys()].filter((path) => isFresh(path) || (earlier.has(path) && !sinceLast.has(path)));
  const without =
    own.length === before.size
      ? footing.tree
      : await store.edit(tree, new Map(own.map((path) => [path, before.get(path) ?? null])));
  const commit = (await ask(workspace, "rev-parse", `${footing.commit}^{tree}`)) === without ? footing.commit : null;
  return {
    ...{ tree, own, isNew: own.some(isFresh), isThisTurn: own.some(isThisTurn) },
    base: { commit, tree: without, why: "the start of the conversation" },
    // A base that already holds the conversation's own commits would have seen nothing of them.
    isCoveredBy: async (other) =>
      other.tree === without ||
      (other.commit !== null && (await ask(workspace, "merge-base", other.commit, footing.commit)) === other.commit),
  };
}
