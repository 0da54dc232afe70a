/** What an agent's tool is asked to do, whatever the agent calls it. Paths may be relative, or start with `~`. */
export type ToolCall =
  | { readonly kind: "shell"; readonly command: string; readonly cwd?: string; readonly background?: boolean }
  /** Lines count from 1. With neither `start` nor `count`, it is the whole file. */
  | { readonly kind: "read"; readonly path: string; readonly start?: number; readonly count?: number }
  | { readonly kind: "write"; readonly edits: readonly FileEdit[] }
  | {
      readonly kind: "search";
      readonly pattern: string;
      readonly path?: string;
      /** Only files with such names are searched. */
      readonly glob?: string;
      readonly shows: "lines" | "names";
      /** The most results that it asks for. */
      readonly limit?: number;
    }
  | { readonly kind: "glob"; readonly pattern: string; readonly path?: string }
  | { readonly kind: "other"; readonly mayWrite: boolean };

export interface FileEdit {
  readonly path: string;
  /** `patch` changes a part of the file, and `replace` all of it. */
  readonly how: "patch" | "replace" | "remove";
  /** The text that goes and the text that comes, where they are known. */
  readonly removed?: string;
  readonly added?: string;
}
