import type { FileEdit } from "./tool-call.js";

const HEADER = /^(?:\*\*\* (Add|Update|Delete) File: |\*\*\* (Move) to: |(---|\+\+\+) [ab]\/)(.+?)[\t\r]*$/;

/** The files that a unified diff or an `apply_patch` text edits. */
export function editsOfPatch(patch: string): FileEdit[] {
  const edits = new Map<string, { how: FileEdit["how"]; removed: string; added: string }>();
  let open: { removed: string; added: string } | undefined;
  for (const line of patch.split("\n")) {
    const [, verb, , , path] = HEADER.exec(line) ?? [];
    if (path) {
      const how = verb === "Add" ? "replace" : verb === "Delete" ? "remove" : "patch";
      const edit = edits.get(path) ?? { how, removed: "", added: "" };
      edits.set(path, edit);
      open = edit;
    } else if (open && /^[+-]/.test(line)) open[line[0] === "+" ? "added" : "removed"] += `${line.slice(1)}\n`;
  }
  return [...edits].map(([path, edit]) => ({ path, ...edit }));
}
