import { type Dirent, readdirSync } from "node:fs";

/** The files at any depth whose paths match. A folder that is missing or closed holds none. */
export function filesUnder(folder: string, pattern: RegExp): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesUnder(path, pattern) : pattern.test(path) ? path : [];
  });
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
