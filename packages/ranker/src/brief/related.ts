// Who calls a brief's likeliest definitions, and which tests get to them. This goes by names and imports, which are
// at hand: the graph would have every file parsed a second time before the first brief.
import { type Definition, type IndexedFile, type IndexView, qualifiedName } from "@surefoot/indexer";
import { subjectOf, words } from "@surefoot/indexer/internal";
import { landscapeOf } from "../landscape.js";
import { chunksIn } from "../regions.js";

const MAX_CALLERS = 3;
const MAX_TESTS = 2;
/** How many files are read, of sources and of tests, to be sure that they use the name and not just its words. */
const MAX_READ = 4;

export interface Caller {
  readonly path: string;
  readonly line: number;
  readonly symbol: string | null;
}

export interface Related {
  readonly path: string;
  readonly symbol: string;
  readonly callers: readonly Caller[];
  /** Those that name it or, if none does, one of its callers. */
  readonly tests: readonly string[];
}

interface Subject {
  readonly file: IndexedFile;
  readonly definition: Definition;
}

export async function relatedTo(view: IndexView, subject: Subject): Promise<Related> {
  const uses = await usesOf(view, subject, "source");
  let tests = await usesOf(view, subject, "test");
  for (const { file, definition } of uses.slice(0, 2))
    if (definition && tests.length === 0) tests = await usesOf(view, { file, definition }, "test");
  return {
    path: subject.file.path,
    symbol: qualifiedName(subject.definition),
    callers: uses.slice(0, MAX_CALLERS).map(({ file, line, definition }) => ({
      path: file.path,
      line,
      symbol: definition && qualifiedName(definition),
    })),
    tests: [...new Set(tests.map(({ file }) => file.path))].slice(0, MAX_TESTS),
  };
}

async function usesOf(
  view: IndexView,
  { file: home, definition }: Subject,
  role: "source" | "test",
): Promise<{ file: IndexedFile; line: number; definition: Definition | null }[]> {
  // A constructor is called by the name of its class.
  const name = /^(constructor|__init__|__new__|__construct|initialize)$/.test(definition.name)
    ? (definition.owner ?? "")
    : definition.name;
  const [[mentions], [definers]] = [
    await view.postings("text", words(name).slice(-1)),
    await view.postings("names", [name]),
  ];
  if (!mentions || !/^[\w$]+$/.test(name) || name === "default") return [];
  const rivals = new Set(definers?.files.filter((file) => file !== home.index && view.files[file]?.role === "source"));
  const importers = new Set(landscapeOf(view).importers[home.index]);
  const folder = home.path.slice(0, home.path.lastIndexOf("/") + 1);
  const nearness = ({ index, path }: IndexedFile): number =>
    Number(index === home.index || (role === "test" && subjectOf(path) === subjectOf(home.path))) * 4 +
    Number(importers.has(index)) * 2 +
    Number(path.startsWith(folder) && !path.includes("/", folder.length));
  // A name that is all its own needs no import to be believed.
  const least = rivals.size === 0 && words(name).length > 1 ? 0 : /^(go|java|csharp)$/.test(home.language) ? 1 : 2;
  const files = [...mentions.files]
    .flatMap((place) => view.files[place] ?? [])
    .filter((file) => file.role === role && file.language !== "text" && !rivals.has(file.index))
    .map((file) => ({ file, near: nearness(file) }))
    .filter(({ near }) => near >= least)
    .sort((a, b) => b.near - a.near || a.file.index - b.file.index)
    .slice(0, MAX_READ)
    .map(({ file }) => file);

  const spelled = name.replaceAll("$", "\\$");
  const call = new RegExp(`(?<![\\w$]|\\b(?:def|function|func|fn|class) )${spelled}\\s*[(<{]|<${spelled}\\b`);
  const texts = await view.texts(files);
  const found = [];
  for (const [at, file] of files.entries()) {
    if (!texts[at]?.includes(name)) continue;
    const [lines, { chunks }] = [texts[at].split("\n"), await view.outline(file)];
    for (const chunk of [...chunksIn(file, mentions)].flatMap((place) => chunks[place] ?? [])) {
      if (file === home && chunk.start <= definition.end && chunk.end >= definition.start) continue;
      const code = lines.slice(chunk.start - 1, chunk.end);
      // Where other types have a method of that name, a call is believed only beside the name of this one's.
      const isShared = name === definition.name && (definers?.chunks.length ?? 0) > 1;
      const { owner } = definition;
      if (isShared && owner && chunk.definition?.owner !== owner && !code.some((line) => line.includes(owner)))
        continue;
      const offset = code.findIndex((line) => call.test(line) && !/^\s*(#|\/\/|\*|>>>)/.test(line));
      if (offset >= 0) found.push({ file, line: chunk.start + offset, definition: chunk.definition });
    }
  }
  return found;
}
