import { type FileEdit, redactSecrets, type ToolCall } from "@surefoot/common";
import { keyOf } from "@surefoot/common/internal";
import type { Footprint } from "@surefoot/guard";

/** One tool call and its result, less their text. A tool and its shell equivalent read and edit alike. */
export interface Step {
  readonly what: string;
  /** The same for the same call. `null` for a tool that is not known. */
  readonly key: string | null;
  /** The same for the same output, but for its times and ids. */
  readonly outcome: string;
  readonly failed: boolean;
  /** Each is a path, a `#`, and which lines. Paths are from the root, and those outside it are left out. */
  readonly reads: readonly string[];
  /** `from` and `to` are keys of the text that went and came, where that is known. `from` is empty for a whole file. */
  readonly edits: readonly { readonly path: string; readonly from?: string; readonly to?: string }[];
  /** It may have changed other files than those. */
  readonly opaque: boolean;
  /** It waits for something, or asks how that is going. */
  readonly polls: boolean;
  /** The command of Surefoot's that it runs, if any. */
  readonly surefoot?: string;
}

const MAX_PATHS = 50;
const POLLS =
  /^(sleep|wait|watch|ps|pgrep|jobs|tail|curl(?!.* (-[XdF]|--data|--json))|wget|nc|lsof|squeue|nvidia-smi|journalctl|pg_isready|gh (run|pr (checks|view|status))|(kubectl|docker|podman)( compose)? (get|ps|logs|rollout|inspect)|systemctl (status|is-active)|tmux capture-pane)( |$)/;
const INCIDENTAL =
  /[\d.]+ ?(m?s|secs?|seconds)\b|duration\w*:? [\d.]+|\d\d:\d\d:[\d.]+|id:? \w+|\(node:\d+|0x[\da-f]+|\/tmp\/\S+/gi;
const LOGS = /\.(log|out|output)$/;

export function stepOf(call: ToolCall, footprint: Footprint, root: string, failed: boolean, output = ""): Step {
  const own = (path: string): string | undefined =>
    path.startsWith(`${root}/`) ? path.slice(root.length + 1) : undefined;
  const reads = footprint.shown.flatMap((one) =>
    one.kind === "file" && one.exact && own(one.path) ? `${own(one.path)}#${one.part ?? ""}` : [],
  );
  // A command may fail after it has written. A tool that fails has not.
  const writes = failed && call.kind !== "shell" ? [] : footprint.writes;
  const edits = writes.slice(0, MAX_PATHS).flatMap((edit) => {
    const path = own(edit.path);
    return path ? { path, ...sidesOf(edit, footprint) } : [];
  });
  // In `npm test | tail`, it is the tests that are run again.
  const programs = footprint.runs.map((argv) => argv.join(" ")).filter((line) => !line.startsWith("cd "));
  const polls =
    POLLS.test(programs[0] ?? "") ||
    programs.some((line) => line.startsWith("sleep ")) ||
    footprint.shown.some((one) => one.kind === "file" && LOGS.test(one.path));
  const [, ...words] = footprint.runs.find(([name]) => /^surefoot(\.cjs)?$/.test(name ?? "")) ?? [];
  return {
    what: summaryOf(call),
    key: call.kind === "other" ? null : keyOf(JSON.stringify(call)),
    outcome: keyOf(`${failed}${`${output.slice(0, 2000)}${output.slice(2000).slice(-2000)}`.replace(INCIDENTAL, "")}`),
    ...{
      failed,
      reads: failed ? [] : reads.slice(0, MAX_PATHS),
      edits,
      opaque: footprint.opaque || edits.length < writes.length,
      polls,
    },
    surefoot: words.find((word, at) => /^[a-z]/.test(word) && !/^(-C|--data)$/.test(words[at - 1] ?? "")),
  };
}

function sidesOf({ how, removed, added }: FileEdit, { runs, opaque }: Footprint): { from?: string; to?: string } {
  const script = runs
    .flatMap(([name, ...args]) => (name === "sed" || name === "perl" ? args : []))
    .find((word) => /^s\W/.test(word));
  const [, old = removed, fresh = added] =
    how === "patch" && script ? script.replaceAll("\\", "").split(script.charAt(1)) : [];
  if (fresh === undefined) return {};
  // What a program prints into a file is not in its command line.
  if (how === "replace") return { from: "", to: fresh.trim() && !opaque ? keyOf(fresh.trim()) : undefined };
  return old === undefined ? {} : { from: keyOf(old.trim()), to: keyOf(fresh.trim()) };
}

/** One line about a call, for the log. */
export function summaryOf(call: ToolCall): string {
  if (call.kind === "other") return "another tool";
  const about =
    call.kind === "shell"
      ? call.command
      : call.kind === "read"
        ? call.path
        : call.kind === "write"
          ? call.edits.map(({ path }) => path).join(" ")
          : call.pattern;
  return `${call.kind === "shell" ? "" : `${call.kind} `}${redactSecrets(about.slice(0, 1000)).replace(/\s+/g, " ").slice(0, 200)}`;
}
