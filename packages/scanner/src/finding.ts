import { printable, redactSecrets } from "@surefoot/common";
import { keyOf } from "@surefoot/common/internal";

export const SEVERITIES = ["high", "medium", "low"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** How a detector would mend what it found. */
export type Remedy =
  /** On the finding's line. */
  | { readonly kind: "replace"; readonly from: string; readonly to: string }
  | { readonly kind: "statement" | "file" }
  | { readonly kind: "declaration" | "dependency"; readonly name: string };

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** What a detector reports. */
export interface Draft extends Place {
  readonly rule: string;
  readonly severity?: Severity;
  readonly message: string;
  /** What it is about, in terms that do not change when lines move. It is never a secret's value. */
  readonly anchor: string;
  readonly related?: readonly Place[];
  readonly remedy?: Remedy;
}

export interface Finding extends Place {
  readonly id: string;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly related: readonly Place[];
  /** How many of the latest commits changed its file. */
  readonly changes: number;
  readonly remedy: Remedy | null;
  /** The same as the id, but for the path, so that it follows a file that is renamed. */
  readonly key: string;
  /** The blob id of its file when it was found. */
  readonly blob: string | null;
}

/** By severity, and then by how often the file changes. */
export function findingsOf(drafts: readonly (Draft & Pick<Finding, "severity" | "changes" | "blob">)[]): Finding[] {
  const seen = new Map<string, number>();
  const byPlace = (a: Place, b: Place): number => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1);
  const findings = drafts
    .toSorted(byPlace)
    .map(({ rule, severity, path, line, message, anchor, related = [], remedy = null, changes, blob }) => {
      const same = JSON.stringify([rule, anchor.normalize()]);
      const count = seen.get(same + path) ?? 0;
      seen.set(same + path, count + 1);
      const key = keyOf(`${count}${same}`);
      const text = printable(redactSecrets(message.slice(0, 2000)), { oneLine: true }).slice(0, 400);
      return {
        id: `f-${keyOf(path.normalize() + key).slice(3, 13)}`,
        rule,
        severity,
        path,
        line,
        message: text,
        related,
        changes,
        remedy,
        key,
        blob,
      };
    });
  return findings.sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.changes - a.changes,
  );
}
