import { isUtf8 } from "node:buffer";
import { printable, redactSecrets } from "@surefoot/common";
import { blobId, type Workspace } from "@surefoot/workspace";
import { createTwoFilesPatch } from "diff";
import type { Finding } from "../finding.js";
import { type Changes, changesFor } from "./remedies.js";

export interface FileFix {
  readonly path: string;
  readonly before: Buffer;
  /** `null`: the file goes. */
  readonly after: Buffer | null;
  /** With secrets redacted. */
  readonly diff: string;
  readonly findings: readonly Finding[];
}

export interface Fixes {
  readonly files: readonly FileFix[];
  readonly declined: readonly { readonly finding: Finding; readonly why: string }[];
}

/** Works out each file's new bytes, and writes nothing. `read` gives a file's bytes as they are now. */
export async function planFixes(
  workspace: Workspace,
  findings: readonly Finding[],
  read: (path: string) => Promise<Buffer | null>,
): Promise<Fixes> {
  const [files, declined] = [[] as FileFix[], [] as Fixes["declined"][number][]];
  const byPath = new Map<string, Finding[]>();
  for (const finding of findings)
    if (!finding.remedy) declined.push({ finding, why: "it has no mechanical fix" });
    else byPath.set(finding.path, [...(byPath.get(finding.path) ?? []), finding]);
  for (const [path, own] of byPath) {
    const before = await read(path);
    const isSame = before && own.every(({ blob }) => blob === blobId(workspace, before));
    if (!isSame || !isUtf8(before)) {
      declined.push(
        ...own.map((finding) => ({
          finding,
          why: isSame ? "its file is not UTF-8" : "its file was edited after the scan",
        })),
      );
      continue;
    }
    const { text, fixed } = own.some(({ remedy }) => remedy?.kind === "file")
      ? { text: null, fixed: own }
      : await mend(before.toString(), own, declined);
    if (fixed.length === 0) continue;
    const [old, fresh] = [before.toString(), text ?? ""].map((one) =>
      redactSecrets(one.replaceAll("\r\n", "\n"), path),
    );
    const patch = createTwoFilesPatch(
      `a/${path}`,
      text === null ? "/dev/null" : `b/${path}`,
      old ?? "",
      fresh ?? "",
      undefined,
      undefined,
      { context: 3 },
    );
    files.push({
      path,
      before,
      after: text === null ? null : Buffer.from(text),
      diff: printable(patch.replace(/^=+\n/, "")),
      findings: fixed,
    });
  }
  return { files, declined };
}

/** From the last line up, so that each finding's line still holds, and each sees what the others did. */
async function mend(
  whole: string,
  findings: readonly Finding[],
  declined: Fixes["declined"][number][],
): Promise<{ text: string; fixed: Finding[] }> {
  const mark = whole.startsWith("\ufeff") ? "\ufeff" : "";
  let lines = whole.slice(mark.length).split(/(?<=\n)/);
  const fixed: Finding[] = [];
  for (const finding of findings.toSorted((a, b) => b.line - a.line)) {
    const changes: Changes | string = await changesFor(
      finding,
      lines.map((line) => line.replace(/\r?\n$/, "")),
    );
    if (typeof changes === "string") declined.push({ finding, why: changes });
    else {
      lines = lines.flatMap((line, at) => {
        const change = changes.get(at + 1);
        return change === undefined ? line : change === null ? [] : change + (/\r?\n$/.exec(line)?.[0] ?? "");
      });
      fixed.unshift(finding);
    }
  }
  return { text: mark + lines.join(""), fixed };
}
