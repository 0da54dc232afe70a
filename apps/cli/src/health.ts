import { SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import { type AgentStatus, type Host, healthOf, recentFailures, wireStatus } from "@surefoot/hooks";
import { indexStatus } from "@surefoot/indexer";
import { sqliteVersion } from "@surefoot/indexer/internal";
import { runSandboxed, withScratch } from "@surefoot/sandbox";
import { attestLocal, withBooks } from "@surefoot/tasks";
import { ensureDataFolder, git, loadConfig, type Workspace } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { hostOf } from "./host.js";
import { openRepository } from "./repository.js";

export interface Check {
  readonly name: string;
  readonly status: "ok" | "warning" | "failure" | "skipped";
  readonly message: string;
  readonly hint: string | null;
}

type Finding = Omit<Check, "name">;

const ok = (message: string): Finding => ({ status: "ok", message, hint: null });
const warning = (message: string, hint: string): Finding => ({ status: "warning", message, hint });
const failure = (message: string, hint: string): Finding => ({ status: "failure", message, hint });

/** Runs each check in turn. One that depends on a failed check is skipped, and never passed. */
export async function checkHealth(context: Context): Promise<Check[]> {
  const checks: Check[] = [];
  const check = async (name: string, needs: string[], look: () => Promise<Finding>): Promise<void> => {
    const failed = checks.find((earlier) => needs.includes(earlier.name) && earlier.status === "failure");
    const found: Finding = failed
      ? { status: "skipped", message: `The ${failed.name} check has to pass first.`, hint: null }
      : await look().catch(asFailure);
    checks.push({ name, ...found });
  };
  const workspace = (): Promise<Workspace> => openRepository(context);

  await check("runtime", [], async () => checkRuntime());
  await check("native module", [], async () => ok(`better-sqlite3 loads, with SQLite ${sqliteVersion()}.`));
  await check("git", [], checkGit);
  await check("repository", [], async () => checkRepository(await workspace()));
  await check("config", ["repository"], async () =>
    ok((await loadConfig(await workspace())).file ?? "None, so the defaults apply."),
  );
  await check("data folder", ["repository"], async () => ok(ensureDataFolder(await workspace(), ".")));
  await check("index", ["native module", "repository", "config", "data folder"], async () =>
    checkIndex(await workspace()),
  );
  await check("sandbox", [], checkSandbox);
  await check("evidence", ["native module", "repository", "data folder"], async () => checkEvidence(await workspace()));
  const host = hostOf(context.data);
  const { root } = await workspace().catch(() => ({ root: host.home }));
  const wired = (await wireStatus(root, host)).filter(({ wirings }) => wirings.length > 0);
  for (const agent of wired) await check(agent.id, [], async () => healthOf(agent, root, host));
  await check("hooks", [], async () => checkHooks(wired, root, host));
  return checks;
}

function checkHooks(wired: readonly AgentStatus[], root: string, host: Host): Finding {
  const failures = recentFailures(root, host);
  const latest = failures.at(-1);
  if (!latest)
    return ok(
      wired.length > 0
        ? "None has failed in the last day."
        : "No agent is wired. `surefoot wire` shows what it would add.",
    );
  const messages = [...new Set(failures.map(({ agent, message }) => `${agent}: ${message}`).reverse())]
    .slice(0, 3)
    .join(" ");
  return warning(
    `${count(failures.length, "failure")} in the last day, the latest at ${new Date(latest.at).toISOString()}. ${messages}`,
    "The agent carried on without Surefoot each time. Mend the cause.",
  );
}

/** Finding code needs no sandbox, so the lack of one is only a warning. */
async function checkSandbox(): Promise<Finding> {
  try {
    return ok((await withScratch((folder) => runSandboxed(["true"], { folder }))).isolation);
  } catch (error) {
    if (error instanceof SurefootError) return warning(error.message, error.hint);
    throw error;
  }
}

async function checkEvidence(workspace: Workspace): Promise<Finding> {
  const { problem, records } = await withBooks(workspace, attestLocal);
  return problem
    ? failure(problem, "Put back a backup with `surefoot restore <file>`.")
    : ok(`${count(records, "record")}, and every link checks.`);
}

function asFailure(error: unknown): Finding {
  if (error instanceof SurefootError) return failure(error.message, error.hint);
  throw error;
}

function isAtLeast(version: string, major: number, minor: number): boolean {
  const [found = 0, next = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  return found > major || (found === major && next >= minor);
}

function checkRuntime(): Finding {
  const message = `Node ${process.versions.node} on ${process.platform} ${process.arch}.`;
  return isAtLeast(process.version, 20, 19) ? ok(message) : failure(message, "Install Node 20.19 or later.");
}

async function checkGit(): Promise<Finding> {
  const version = (await git("/", ["--version"])).toString().trim();
  return isAtLeast(version, 2, 28) ? ok(version) : failure(version, "Install git 2.28 or later.");
}

function checkRepository({ root, git }: Workspace): Finding {
  return git
    ? ok(root)
    : warning(`${root} is not a git repository.`, "Briefs work here, but rank better with git's history.");
}

async function checkIndex(workspace: Workspace): Promise<Finding> {
  const status = await indexStatus(workspace);
  const hint = "The next query sees to this, or run `surefoot index` now.";
  if (status.kind !== "built") return warning(status.kind === "absent" ? "Not built yet." : "Damaged.", hint);
  if (status.changed > 0)
    return warning(`Stale: ${count(status.changed, "file")} changed since it was last used.`, hint);
  return ok(`Up to date: ${count(status.files, "file")}, ${(status.bytes / 2 ** 20).toFixed(1)} MiB.`);
}
