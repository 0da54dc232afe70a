// Which files may load another, as far as their text shows.
import { posix } from "node:path";
import type { Snapshot } from "../snapshot.js";

const CODE = /\.(py|[cm]?[jt]sx?|go|rs|java|vue|svelte)$/;

const literal = (text: string): string => text.replace(/[^\w\s/-]/g, "\\$&");

/** The other files of a tree that import a module, or name a data file. */
export async function mentionsOf(tree: Snapshot, path: string): Promise<string[]> {
  const { base, name, ext } = posix.parse(path);
  const pattern = !CODE.test(path)
    ? `["'/]${literal(base)}["']`
    : ext === ".py"
      ? `^[ \t]*(from|import|pytest_plugins).*[ .,"'(]${literal(name)}([ .,"')]|$)`
      : `["']\\.\\.?/([^"']*/)?${literal(name)}(\\.[a-z]+)?["']`;
  const found = (await tree.grep(pattern)).filter((other) => other !== path && CODE.test(other));
  if (ext === ".py" || !CODE.test(path)) return found;
  // A test is often named after the module that it tests, so a relative import has to lead to this very file.
  await tree.load(found);
  const stem = posix.join(posix.dirname(path), name);
  const leadsHere = (from: string, specifier: string): boolean =>
    [specifier, specifier.replace(/\.\w+$/, "")].some((one) => posix.join(posix.dirname(from), one) === stem);
  return found.filter((from) =>
    [...tree.text(from).matchAll(/["'](\.\.?\/[^"']*)["']/g)].some(([, specifier = ""]) => leadsHere(from, specifier)),
  );
}
