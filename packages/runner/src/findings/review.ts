// A scan, set beside the last one and what people have said.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { SurefootError } from "@surefoot/common";
import { INSTRUCTION_FILES } from "@surefoot/provider-bridge/internal";
import { type Finding, type Scan, type ScanOptions, scan } from "@surefoot/scanner";
import type { Books } from "@surefoot/tasks";
import { git, resolveCommit, type Workspace } from "@surefoot/workspace";
import { baselineOf } from "./baseline.js";
import { importedIn } from "./imports.js";
import { kept } from "./store.js";

export interface ReviewOptions extends Omit<ScanOptions, "instructions" | "imported"> {
  /** Leave out what the merge base with this revision had too. */
  readonly since?: string;
  /** The tools whose results have just been taken in. */
  readonly refreshed?: readonly string[];
  /** Do not make this the last scan. One of a commit or a tree never is. */
  readonly isQuiet?: boolean;
  /** For one that is about to be written anew. */
  readonly ignoresBaseline?: boolean;
}

export interface Standing extends Finding {
  readonly state: "open" | "dismissed" | "baseline" | "earlier";
  readonly reason: string | null;
}

export interface Closure extends Pick<Finding, "id" | "rule" | "severity" | "path" | "line" | "message"> {
  /** `vanished`: with its file. `unknown`: nothing looked there this time. */
  readonly state: "fixed" | "vanished" | "unknown";
  readonly at: string;
}

export interface Review extends Omit<Scan, "findings"> {
  readonly findings: readonly Standing[];
  readonly closed: readonly Closure[];
}

export const lastScan = (workspace: Workspace) => kept<Finding[]>(workspace, "last");

/** The journal takes a while to load, and most scans have no need of it. */
const withBooks = async <T>(workspace: Workspace, use: (books: Books) => Promise<T>): Promise<T> =>
  (await import("@surefoot/tasks")).withBooks(workspace, use);

async function fromJournal<Data>(workspace: Workspace, kind: string): Promise<Data[]> {
  if (!existsSync(join(workspace.dataFolder, "journal"))) return [];
  return withBooks(workspace, async ({ journal }) => (await journal.entries<Data>({ kind })).map(({ data }) => data));
}

export async function review(workspace: Workspace, options: ReviewOptions = {}): Promise<Review> {
  const baseline = options.ignoresBaseline ? new Set() : baselineOf(workspace);
  const how = { ...options, instructions: INSTRUCTION_FILES, imported: importedIn(workspace) };
  const before =
    options.since === undefined
      ? null
      : await scan(workspace, { ...how, commit: await forkOf(workspace, options.since) });
  const now = await scan(workspace, how);
  const earlier = new Set(before?.findings.map(({ id }) => id));
  // A file that is gone may have been renamed, and each of its findings may stand for one in a new file.
  for (const gone of before?.findings.filter(({ path }) => !now.paths.has(path)) ?? []) {
    const heirs = now.findings.filter(
      ({ id, key, path }) => key === gone.key && !before?.paths.has(path) && !earlier.has(id),
    );
    earlier.add((heirs.find(({ blob }) => blob === gone.blob) ?? heirs[0])?.id ?? "");
  }
  const dismissals = await fromJournal<{ id: string; reason: string | null }>(workspace, "finding.dismissed");
  const reasons = new Map(dismissals.map(({ id, reason }) => [id, reason]));
  const findings = now.findings.map((finding): Standing => {
    const { id } = finding;
    const [reason = null, isEarlier] = [reasons.get(id), earlier.has(id)];
    return {
      ...finding,
      reason,
      state: reason ? "dismissed" : baseline.has(id) ? "baseline" : isEarlier ? "earlier" : "open",
    };
  });
  const isLast = !options.isQuiet && !options.rules && !options.commit && !options.tree;
  return { ...now, findings, closed: isLast ? await record(workspace, now, options.refreshed ?? []) : [] };
}

async function forkOf(workspace: Workspace, revision: string): Promise<string> {
  const commit = await resolveCommit(workspace, revision);
  return (await git(workspace.root, ["merge-base", commit, "HEAD"], { accept: [0, 1] })).toString().trim() || commit;
}

async function record(workspace: Workspace, now: Scan, refreshed: readonly string[]): Promise<Closure[]> {
  const [ids, at] = [new Set(now.findings.map(({ id }) => id)), new Date().toISOString()];
  const gone = (lastScan(workspace).read() ?? []).filter(({ id }) => !ids.has(id));
  const closed = gone.map(({ id, rule, severity, path, line, message }): Closure => {
    const isBlind = now.couldNotLook.some(
      (one) =>
        one.rule === rule &&
        now.paths.has(one.where) &&
        `./${path}`.startsWith(`./${posix.dirname(one.where)}/`.replace("././", "./")),
    );
    const hasLooked = now.rules.includes(rule)
      ? now.isLookedAt(path) && !isBlind
      : refreshed.includes(rule.split("/")[0] ?? "");
    // Removing a dead file is its fix.
    const state =
      path && !now.paths.has(path.normalize())
        ? rule === "dead-file"
          ? "fixed"
          : "vanished"
        : hasLooked
          ? "fixed"
          : "unknown";
    return { id, rule, severity, path, line, message, state, at };
  });
  if (closed.length > 0)
    await withBooks(workspace, ({ journal }) => journal.append({ kind: "finding.closed", data: closed }));
  lastScan(workspace).write([...now.findings]);
  return closed;
}

/** Newest first, less those that have come back. */
export async function closures(workspace: Workspace, { findings }: Review): Promise<Closure[]> {
  const all = new Map((await fromJournal<Closure[]>(workspace, "finding.closed")).flat().map((one) => [one.id, one]));
  for (const { id } of findings) all.delete(id);
  return [...all.values()].sort((a, b) => b.at.localeCompare(a.at));
}

/** By its id, or the start of that. Throws `NO_SUCH_FINDING`. */
export function findFinding<One extends { id: string }>(findings: readonly One[], given: string): One {
  const start = `f-${given.trim().toLowerCase().replace(/^f-/, "")}`;
  const [one, other] = start.length < 6 ? [] : findings.filter(({ id }) => id.startsWith(start));
  if (one && !other) return one;
  throw new SurefootError(
    "NO_SUCH_FINDING",
    one ? `Several findings start with ${given}.` : `There is no finding ${given}.`,
    {
      hint: "`surefoot findings` gives their ids.",
    },
  );
}

/** A reason of `null` takes a dismissal back. */
export async function dismiss(workspace: Workspace, { id }: Finding, given: string | null): Promise<void> {
  const reason = given === null ? null : (await import("@surefoot/tasks")).clean(given, "The reason", "BAD_USAGE");
  await withBooks(workspace, ({ journal }) =>
    journal.append({ kind: "finding.dismissed", subject: id, data: { id, reason } }),
  );
}
