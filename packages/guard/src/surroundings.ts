/** All that the guard may ask of a file system. Paths are absolute, and no method throws. */
export interface Disk {
  /** Follows links. `real` is where they lead. */
  stat(path: string): { readonly size: number; readonly isFolder: boolean; readonly real: string } | undefined;
  /** The names in a folder. */
  list(folder: string): readonly string[];
  /** The first 64 KiB of a regular file, as text. Empty for anything else. */
  head(path: string): string;
}

/** Where a call is made. */
export interface Surroundings {
  readonly cwd: string;
  readonly home: string;
  /** The agent's environment, as far as it is known. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly disk: Disk;
  /** Overrules the guard's own idea of whether a file is secret. */
  readonly isSecret?: (path: string) => boolean | undefined;
}
