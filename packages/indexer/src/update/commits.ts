import { type Commit, listCommits, readCommits, type Workspace } from "@surefoot/workspace";
import { historyVersion } from "@surefoot/workspace/internal";
import type { CommitRow, StoredHistory } from "../store/views.js";
import { termId } from "../terms.js";
import { words } from "../words.js";

const COMMITS = 2000;
/** A commit that touches more is a sweep, and its message says nothing about any one file. */
const MAX_PATHS = 40;
const MAX_MESSAGE_CHARACTERS = 1500;
const TRAILER = /^[\w-]+-(by|id):.*$/gim;

/** The latest commits up to `head`. Only those that `earlier` lacks are read from git. */
export async function readHistory(
  workspace: Workspace,
  head: string | null,
  earlier?: StoredHistory,
): Promise<StoredHistory> {
  const version = historyVersion(workspace);
  const ids = head ? await listCommits(workspace, head, COMMITS) : [];
  const rows = new Map(earlier?.version === version ? earlier.commits.map((row) => [row.id, row]) : []);
  const unread = ids.filter((id) => !rows.has(id));
  for (const commit of await readCommits(workspace, unread)) rows.set(commit.id, toRow(commit));
  return { head, version, commits: ids.flatMap((id) => rows.get(id) ?? []) };
}

function toRow({ id, message, changes }: Commit): CommitRow {
  const moves = changes.flatMap(({ from, path }) => (from ? [[from, path] as const] : []));
  const edited = changes.filter(({ kind }) => kind === "added" || kind === "modified").map(({ path }) => path);
  if (edited.length === 0 || edited.length > MAX_PATHS) return { id, terms: [], paths: [], moves };
  const said = new Set(words(message.slice(0, MAX_MESSAGE_CHARACTERS).replace(TRAILER, "")));
  return { id, terms: [...said].map((word) => termId("text", word)), paths: edited, moves };
}
