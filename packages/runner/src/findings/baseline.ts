// Findings that a team has agreed to live with. It is committed, so that CI sees it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText, printable, SurefootError } from "@surefoot/common";
import type { Finding } from "@surefoot/scanner";
import type { Workspace } from "@surefoot/workspace";

const PATH = ".surefoot/baseline.txt";
const HEAD = "# Findings that `surefoot scan` leaves out. Only the id at the start of a line counts.";

/** Throws `BAD_BASELINE`. */
export function baselineOf({ root }: Workspace): Set<string> {
  const lines = existsSync(join(root, PATH)) ? decodeText(readFileSync(join(root, PATH))).split("\n") : [];
  const ids = lines.map((line) => line.trim().split(/\s/)[0]?.toLowerCase() ?? "");
  const bad = ids.findIndex((id) => !/^(f-[\da-f]{10}$|#|$)/.test(id));
  if (bad < 0) return new Set(ids.filter((id) => id.startsWith("f-")));
  throw new SurefootError("BAD_BASELINE", `${PATH}, line ${bad + 1}, does not start with a finding's id.`, {
    hint: "Remove that line, or write the file again with `surefoot findings baseline --apply`.",
  });
}

/** One line each, in the order of their paths, so that it merges. Gives the file's path. */
export function writeBaseline({ root }: Workspace, findings: readonly Finding[], apply: boolean): { path: string } {
  const lines = findings.map(({ id, rule, path }) => [printable(`${path} ${rule}`, { oneLine: true }), id]).sort();
  const text = `${[HEAD, ...lines.map(([what, id]) => `${id} ${what}`)].join("\n")}\n`;
  if (apply) {
    mkdirSync(dirname(join(root, PATH)), { recursive: true });
    writeFileSync(join(root, PATH), text);
  }
  return { path: PATH };
}
