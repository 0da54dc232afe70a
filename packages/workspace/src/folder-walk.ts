import { type Dirent, readdirSync, readFileSync } from "node:fs";
import { decodeText } from "@surefoot/common";
import ignore, { type Ignore } from "ignore";
import { checkFileCount } from "./tree.js";

/** With no git, nobody has had a reason to write these into a `.gitignore`. */
const ALWAYS_IGNORED = [".git", ".hg", ".svn", ".jj", "node_modules/", ".venv/", "venv/", "__pycache__/", ".tox/"];

interface Rules {
  folder: string;
  patterns: Ignore;
}

/** The paths that git would list if `root` were a repository: `.gitignore` files apply, the nearest first. */
export function walkFolder(root: string): string[] {
  const paths: string[] = [];
  const visit = (folder: string, outer: readonly Rules[]): void => {
    const children = listFolder(`${root}/${folder}`);
    const rules = children.some((child) => child.name === ".gitignore" && child.isFile())
      ? [rulesFor(folder, decodeText(readFileSync(`${root}/${folder}.gitignore`))), ...outer]
      : outer;
    for (const child of children) {
      const path = folder + child.name + (child.isDirectory() ? "/" : "");
      if (isIgnored(path, rules)) continue;
      if (child.isDirectory()) visit(path, rules);
      else checkFileCount(paths.push(path), root);
    }
  };
  visit("", [rulesFor("", ALWAYS_IGNORED)]);
  return paths;
}

function rulesFor(folder: string, patterns: string | string[]): Rules {
  return { folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) };
}

function isIgnored(path: string, rules: readonly Rules[]): boolean {
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Like git, passes over a folder that cannot be opened. */
function listFolder(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return [];
  }
}
