import { openModules } from "../modules/modules.js";
import { readProject } from "../modules/project.js";
import type { Opened } from "../session.js";
import { readPostings } from "../store/read-postings.js";
import { findLists, importReader, readFacts } from "../store/reads.js";
import { familyOf } from "../syntax/languages.js";
import { termId } from "../terms.js";
import { NO_FACTS } from "../uses/facts.js";
import { filesByBlob, type IndexView } from "../view.js";
import { LinkedGraph } from "./edges.js";
import type { Graph } from "./graph.js";
import { Symbols } from "./symbols.js";

export async function openGraph({ db, seen, state }: Opened, view: IndexView): Promise<Graph> {
  const rows = state.files.rows.filter(({ skip }) => !skip);
  const byBlob = filesByBlob(view.files, rows);
  const symbols = new Symbols({
    facts({ index }) {
      const row = rows[index];
      return row ? readFacts(db, row) : NO_FACTS;
    },
    filesWith(field, term) {
      const id = termId(field, term);
      const places = new Set(readPostings(findLists(db, [id]).get(id) ?? [], byBlob).files.sort());
      return [...places].flatMap((place) => view.files[place] ?? []);
    },
  });
  const families = new Set(view.files.map(({ language }) => familyOf(language)));
  const modules = await openModules(await readProject(seen, state.files.rows), families);
  const importsOf = importReader(db);
  return new LinkedGraph(view, symbols, modules, ({ index }) => importsOf(rows[index]?.blob ?? 0));
}
