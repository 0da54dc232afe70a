import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const writeJson = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

/** Each one's `folder` and `manifest`, with a package before those that depend on it. */
export function publicPackages(root) {
  const all = ["packages", "apps"]
    .flatMap((top) => readdirSync(join(root, top)).map((name) => `${top}/${name}`))
    .map((folder) => ({ folder, manifest: readJson(join(root, folder, "package.json")) }))
    .filter(({ manifest }) => !manifest.private);
  const withNeeds = (one) => {
    const needs = { ...one.manifest.dependencies, ...one.manifest.peerDependencies };
    return [...all.filter(({ manifest }) => manifest.name in needs).flatMap(withNeeds), one];
  };
  return [...new Set(all.flatMap(withNeeds))];
}
