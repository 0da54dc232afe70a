import { tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { qualifiedName, withGraph, withIndex } from "../src/index.js";
import { words } from "../src/internal.js";

/** Queries of one folder's index, which is kept in `data`. */
export function indexOf(folder, data = tempFolder().root) {
  const workspace = () => openWorkspace(folder.root, { data });
  const ask = async (use, options?) => withIndex(await workspace(), use, options);
  return {
    data,
    workspace,
    ask,
    graph: async (use, options?) => withGraph(await workspace(), use, options),
    file: async () => `${(await workspace()).dataFolder}/index/index.db`,
    parsed: (options?) => ask((view) => view.parsed, options),
    /** The paths of the files that have a word. */
    holders: (word, options?) =>
      ask(async (view) => {
        const [{ files }] = await view.postings("text", words(word).slice(-1));
        return [...files].map((index) => view.files[index].path).sort();
      }, options),
  };
}

/** All that a view says about the `vocabulary`, in a form that does not depend on how the index came to be. */
export async function everything(view, vocabulary) {
  const postings = {};
  for (const field of ["text", "names", "nameWords"]) {
    const terms = field === "names" ? vocabulary : vocabulary.flatMap(words);
    postings[field] = (await view.postings(field, terms)).map((found) => [
      [...found.files].map((file, at) => `${file} ${found.fileCounts[at]}`).sort(),
      [...found.chunks].map((chunk, at) => `${chunk} ${found.chunkCounts[at]} ${found.chunkLengths[at]}`).sort(),
    ]);
  }
  return {
    files: view.files,
    skipped: view.skipped,
    outlines: await Promise.all(view.files.map(view.outline)),
    imports: view.files.map(view.imports),
    texts: await view.texts(view.files),
    commits: view.history.commits,
    mentions: view.history.mentioning(vocabulary.flatMap(words)),
    postings,
  };
}

/** Python files, together large enough to start the pool. */
export function bulk(count, salt = "") {
  const body = (file) =>
    Array.from({ length: 150 }, (_, at) => `def step_${salt}${file}_${at}(ledger):\n    return ledger.total + ${at}\n`);
  return Object.fromEntries(Array.from({ length: count }, (_, file) => [`bulk/part${file}.py`, body(file).join("\n")]));
}

/** Calls `use` with the graph of a new repository of these files. */
export const graphOf = (files, use) => indexOf(tempRepo(files)).graph(use);

/** Each edge of a graph as a line, found from where it starts. */
export function edgeLines(graph) {
  return graph.view.files
    .flatMap((file) => graph.edgesFrom(file))
    .map(edgeLine)
    .sort();
}

export function edgeLine({ file, lines, kind, evidence, to }) {
  return `${file.path}:${lines} ${kind} ${to.file.path}:${qualifiedName(to)}${evidence === "resolved" ? "" : ` (${evidence})`}`;
}
