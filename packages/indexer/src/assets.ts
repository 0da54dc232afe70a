import { fileURLToPath } from "node:url";

/** A file that the build puts in `dist`. The path holds from `src`, from `dist`, and from an app's bundle. */
export function assetPath(name: string): string {
  return fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
}
