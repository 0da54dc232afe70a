import { redactSecrets } from "@surefoot/common";
import { structuredPatch } from "diff";
import type { Part } from "../adapter.js";
import { fromBytes } from "./editor.js";
import { editorOf, readBytes, realPathOf } from "./files.js";
import { type Receipt, receiptFor, restore } from "./receipt.js";

export interface FileChange {
  /** With links resolved. */
  readonly path: string;
  readonly action: "create" | "update" | "remove";
  /** `null` for a file that is removed. */
  readonly content: Uint8Array | null;
  /** The hunks of a unified diff, with secrets redacted. */
  readonly diff: string;
  /** To keep until it is unwired. It is absent where the one that was kept still holds. */
  readonly receipt?: Receipt;
}

export interface Plan {
  readonly changes: readonly FileChange[];
  /** Files that are left as they are, and why, as a phrase. */
  readonly problems: readonly { readonly path: string; readonly why: string }[];
}

type Edit = (
  before: string | null,
  parts: readonly Part[],
  path: string,
) => { after: string | null; receipt?: Receipt };

/** What it takes for the files to hold these parts, as they would be written today. It writes nothing. */
export function planAdding(parts: readonly Part[]): Plan {
  return plan(parts, (before, own) => {
    const editors = own.map(editorOf);
    const isFirst = editors.every((editor) => editor.state(before ?? "") === "absent");
    const after = editors.reduce(
      (text, editor) => (editor.state(text) === "current" ? text : editor.add(editor.remove(text))),
      before ?? "",
    );
    return { after, receipt: isFirst ? receiptFor(before, without(own, after)) : undefined };
  });
}

export interface Removal {
  /** By path. */
  readonly receipts?: Readonly<Record<string, Receipt>>;
  /** Parts that are still needed, as when two agents read one file. */
  readonly kept?: readonly Part[];
}

/** What it takes to remove these parts, and nothing else. */
export function planRemoving(parts: readonly Part[], { receipts = {}, kept = [] }: Removal = {}): Plan {
  const nameOf = ({ role, path }: Part): string => `${role} ${realPathOf(path)}`;
  const needed = new Set(kept.map(nameOf));
  return plan(
    parts.filter((part) => !needed.has(nameOf(part))),
    (before, own, path) => {
      const isThere = before?.includes("surefoot") && own.some((part) => editorOf(part).state(before) !== "absent");
      return { after: isThere ? restore(without(own, before ?? ""), receipts[path]) : before };
    },
  );
}

function without(parts: readonly Part[], text: string): string {
  return parts.reduceRight((rest, part) => editorOf(part).remove(rest), text);
}

function plan(parts: readonly Part[], edit: Edit): Plan {
  const changes: FileChange[] = [];
  const problems: Plan["problems"][number][] = [];
  const paths = parts.map(({ path }) => realPathOf(path));
  for (const path of new Set(paths)) {
    try {
      const before = readBytes(path);
      const { after, receipt } = edit(
        before,
        parts.filter((_, at) => paths[at] === path),
        path,
      );
      if (after === before) continue;
      const action = before === null ? "create" : after === null ? "remove" : "update";
      const content = after === null ? null : Buffer.from(after, "latin1");
      changes.push({ path, action, content, diff: diffOf(before ?? "", after ?? "", path), receipt });
    } catch (error) {
      problems.push({ path, why: (error as Error).message });
    }
  }
  return { changes, problems };
}

function diffOf(before: string, after: string, path: string): string {
  const { hunks } = structuredPatch("", "", fromBytes(before), fromBytes(after), "", "", {
    context: 1,
    stripTrailingCr: true,
  });
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return redactSecrets(lines.join("\n"), path);
}
