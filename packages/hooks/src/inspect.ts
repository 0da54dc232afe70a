// `guard explain` and `guard log`.
import { type Denial, judge, outputKind } from "@surefoot/guard";
import type { GuardMode, Workspace } from "@surefoot/workspace";
import { type Host, modeOf } from "./scene.js";
import { compilePlace } from "./state/compile.js";
import { type Entry, shortName, spoolsOf } from "./state/conversation.js";
import { readLines } from "./state/files.js";
import { existingFolder, topOf } from "./state/place.js";
import { matchersOf, policyOf, surroundingsOf } from "./tools/policy.js";

export interface Explanation {
  readonly mode: GuardMode;
  /** In the modes `off` and `observe`, a denial is not acted on. */
  readonly denial: Denial | null;
  /** The programs that it was seen to run, and the files that it was seen to write. */
  readonly runs: readonly string[];
  readonly writes: readonly string[];
  /** Whether long output would be shortened. */
  readonly sieved: boolean;
}

/** What the hook would make of a shell command in `folder`. Nothing is run or recorded. */
export async function explainCommand(
  command: string,
  folder: string,
  host: Host,
  asked?: GuardMode,
): Promise<Explanation> {
  const place = await compilePlace(host.data, topOf(existingFolder(folder)), () => {});
  const [mode, call] = [asked ?? modeOf(place, host.env), { kind: "shell", command } as const];
  const matchers = await matchersOf(place);
  const { denial, footprint } = judge(
    call,
    policyOf(place, host, matchers, mode === "strict"),
    surroundingsOf(call, folder, place, host, matchers),
  );
  const runs = [...new Set(footprint.runs.map(([name = ""]) => name))];
  return {
    mode,
    denial,
    runs,
    writes: [...new Set(footprint.writes.map(({ path }) => path))],
    sieved: outputKind(call, footprint) !== "verbatim",
  };
}

export interface Logged {
  readonly at: string;
  readonly agent: string;
  readonly conversation: string;
  readonly decision: string;
  readonly subject: string;
  readonly detail: string;
}

/** Oldest first, from all worktrees. With `all`, calls that drew no objection are there too. */
export function guardLog(workspace: Workspace, { all = false } = {}): Logged[] {
  const logged = spoolsOf(workspace).flatMap((path) => {
    const entries = readLines<Entry>(path);
    return entries.flatMap((entry) => {
      const [decision, subject = "", detail = ""] = describe(entry, all) ?? [];
      const from = {
        at: new Date(entry.at).toISOString(),
        agent: entries[0]?.agent ?? "",
        conversation: shortName(path),
      };
      return decision ? { ...from, decision, subject, detail } : [];
    });
  });
  return logged.sort((a, b) => a.at.localeCompare(b.at));
}

function describe(entry: Entry, all: boolean): string[] | undefined {
  switch (entry.kind) {
    case "denial":
      return [entry.enforced ? "denied" : "would deny", entry.what, `${entry.rule}: ${entry.message}`];
    case "sieve":
      return [
        entry.enforced ? "shortened" : "would shorten",
        entry.what,
        `${entry.before} characters to ${entry.after}`,
      ];
    case "map":
      return ["mapped", entry.paths.join(", ")];
    case "verdict":
      return ["verdict", entry.verdict ?? "none", entry.line];
    case "stop":
      return entry.own.length > 0 && entry.outcome !== "unchanged"
        ? [`stop ${entry.outcome}`, entry.own.slice(0, 5).join(", ")]
        : undefined;
    case "call":
      return all ? ["no objection", entry.what] : undefined;
    default:
      return undefined;
  }
}
