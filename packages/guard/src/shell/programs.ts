import { VERBATIM } from "../content.js";
import { BUILTINS } from "./programs/builtins.js";
import { CREDENTIALS } from "./programs/credentials.js";
import { FILES } from "./programs/files.js";
import { FILTERS } from "./programs/filters.js";
import { git } from "./programs/git.js";
import { INTERPRETERS } from "./programs/interpreters.js";
import { SEARCHES } from "./programs/search.js";
import { WRAPPERS } from "./programs/wrappers.js";
import type { Program } from "./shell.js";

/** These write nothing, and print nothing of what they read. */
const HARMLESS = [
  "true false : test [ wc pwd which type whoami id uname hostname date sleep basename dirname realpath readlink stat",
  "file du df ps seq expr cmp cksum md5sum sha1sum sha256sum sha512sum shasum exit return break continue shift unset",
  "wait popd trap",
].join(" ");

/** Each key holds the names of a program, parted by spaces. */
const TABLE: Readonly<Record<string, Program>> = {
  ...BUILTINS,
  ...CREDENTIALS,
  ...FILES,
  ...FILTERS,
  ...INTERPRETERS,
  ...SEARCHES,
  ...WRAPPERS,
  git,
  [HARMLESS]: () => [],
  // Its own replies are bounded, and a verdict must arrive whole.
  "surefoot surefoot.cjs": () => [VERBATIM],
};

/** `undefined` for a program that is not known. Such a one uses what it is given, and may write anywhere. */
export function programFor(name: string): Program | undefined {
  const plain = name.replace(/^(python|pypy)[\d.]+$/, "$1");
  const names = plain.includes(" ") ? undefined : Object.keys(TABLE).find((key) => ` ${key} `.includes(` ${plain} `));
  return names === undefined ? undefined : TABLE[names];
}
