import type { IndexedFile } from "@surefoot/indexer";
import { words } from "@surefoot/indexer/internal";
import { git } from "@surefoot/workspace";
import type { Visit } from "../tasks/visit.js";

const K1 = 1.2;
const B = 0.75;
const GREP_TERMS = 6;

/** Textbook BM25 over whole files of every kind, on the same words as Surefoot's index. */
export async function plainBm25({ task, view }: Visit): Promise<IndexedFile[]> {
  const counts = new Map<string, number>();
  for (const word of words(task.statement)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const { files } = view;
  const average = files.reduce((sum, file) => sum + file.words, 0) / files.length;
  const scores = new Map<IndexedFile, number>();
  const repeats = [...counts.values()];
  for (const [term, postings] of (await view.postings("text", [...counts.keys()])).entries()) {
    const idf = Math.log(1 + (files.length - postings.files.length + 0.5) / (postings.files.length + 0.5));
    postings.files.forEach((index, at) => {
      const [file, count = 0] = [files[index], postings.fileCounts[at]];
      if (!file) return;
      const worth = (count * (K1 + 1)) / (count + K1 * (1 - B + (B * file.words) / average));
      scores.set(file, (scores.get(file) ?? 0) + (repeats[term] ?? 0) * idf * worth);
    });
  }
  return best(scores);
}

/** What an agent with no index does first: grep for a few telling words, and open the files that match most of them. */
export async function grepAndOpen({ task, view, workspace, commit }: Visit): Promise<IndexedFile[]> {
  const patterns = grepTerms(task.statement).flatMap((term) => ["-e", term]);
  if (patterns.length === 0) return [];
  const args = ["grep", "--no-color", "--no-line-number", "--no-column", "-IFoz", ...patterns, commit];
  const output = await git(workspace.root, args, { accept: [0, 1] });
  const matches = new Map<string, string[]>();
  for (const [, path = "", term = ""] of output.toString().matchAll(/^\w+:([^\0]*)\0(.*)$/gm)) {
    if (!matches.get(path)?.push(term)) matches.set(path, [term]);
  }
  const score = (found: string[]): number => new Set(found).size + found.length / (found.length + 1);
  return best(new Map(view.files.map((file) => [file, score(matches.get(file.path) ?? [])])));
}

/** Identifiers in the order written, then the title's longest words. */
export function grepTerms(statement: string): string[] {
  const tokens = (text: string): string[] => text.replace(/https?:\S+/g, "").match(/[A-Za-z_]\w{3,}/g) ?? [];
  const identifiers = tokens(statement).filter((token) => /[a-z][A-Z]|[a-z]_[a-z]/.test(token));
  const title = tokens(statement.split("\n", 1)[0] ?? "").sort((a, b) => b.length - a.length);
  return [...new Set([...[...new Set(identifiers)].slice(0, GREP_TERMS - 2), ...title])].slice(0, GREP_TERMS);
}

function best(scores: ReadonlyMap<IndexedFile, number>): IndexedFile[] {
  const ranked = [...scores].filter(([, score]) => score > 0).sort(([a, x], [b, y]) => y - x || a.index - b.index);
  return ranked.slice(0, 10).map(([file]) => file);
}
