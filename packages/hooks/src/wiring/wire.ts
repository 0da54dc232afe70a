import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { SurefootError } from "@surefoot/common";
import { ADAPTERS, type Adapter, type Part, type Scope } from "@surefoot/provider-bridge";
import { isDetected, type Plan, planAdding, planRemoving, wiringsOf } from "@surefoot/provider-bridge/wiring";
import { consentsToRun, setConsent, withBooks } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import type { Host } from "../scene.js";
import { compilePlace } from "../state/compile.js";
import { applyChanges } from "./apply.js";
import { installedLauncher, launcherPath, launcherText } from "./launcher.js";
import { readRegister } from "./register.js";

export interface WireOptions {
  /** Default: for `wire`, those that are detected, and for `unwire`, all. */
  readonly agents?: readonly string[];
  readonly scope: Scope;
  readonly apply?: boolean;
}

export interface Wired extends Plan {
  readonly agents: readonly string[];
  /** Whether the launcher is written, and whether consent to run the checks is given or taken back. */
  readonly launcher: string | null;
  readonly consent: boolean;
  /** What the user should know, or still has to do. */
  readonly remarks: readonly string[];
}

function chosen(ids: readonly string[]): Adapter[] {
  return [...new Set(ids)].map((id) => {
    const adapter = ADAPTERS.find((one) => one.id === id.toLowerCase());
    if (adapter) return adapter;
    throw new SurefootError("BAD_USAGE", `There is no agent "${id}".`, {
      hint: `Name one of ${ADAPTERS.map((one) => one.id).join(", ")}.`,
    });
  });
}

/** Local files are kept out of git by its own list of exclusions, which is not committed either. */
export function partsOf(
  adapters: readonly Adapter[],
  scope: Scope,
  host: Host,
  workspace: Pick<Workspace, "root" | "git"> | null,
): Part[] {
  const root = workspace?.root ?? host.home;
  const parts = adapters.flatMap((adapter) => adapter.parts(scope, { ...host, root }));
  if (scope !== "local" || !workspace?.git || parts.length === 0) return parts;
  const all = ADAPTERS.flatMap((adapter) => adapter.parts(scope, { ...host, root })).filter(
    ({ role }) => role !== "mcp",
  );
  const text = [...new Set(all.map(({ path }) => `/${relative(root, path)}\n`))].join("");
  return [
    ...parts,
    { role: "instructions", path: join(workspace.git.commonDir, "info/exclude"), format: "lines", text },
  ];
}

/** `workspace` is `null` only for the user's scope, outside any project. */
export async function wire(
  workspace: Workspace | null,
  host: Host,
  { agents, scope, apply }: WireOptions,
): Promise<Wired> {
  const places = { ...host, root: workspace?.root ?? host.home };
  const wanted = agents ? chosen(agents) : ADAPTERS.filter((adapter) => isDetected(adapter, places));
  if (!agents && wanted.length === 0)
    throw new SurefootError("NO_AGENT", "No coding agent was found on PATH, in this project or in your home folder.", {
      hint: `Name one with --agent: ${ADAPTERS.map(({ id }) => id).join(", ")}.`,
    });
  const able = wanted.filter((adapter) => adapter.parts(scope, places).length > 0);
  if (wanted.length > 0 && able.length === 0)
    throw new SurefootError(
      "NO_AGENT",
      `${wanted.map(({ title }) => title).join(", ")}: no settings for one person in one project.`,
      {
        hint: "Use --user, or the project's shared settings.",
      },
    );
  const plan = confined(planAdding(partsOf(able, scope, host, workspace)), scope, workspace);
  const launcher = installedLauncher(host) === launcherText(host) ? null : launcherPath(host);
  const consent = workspace?.git ? !(await hasConsent(workspace)) : false;
  if (apply) {
    applyChanges(plan.changes, host, workspace?.root);
    writeWhole(launcherPath(host), launcherText(host), { mode: 0o755 });
    if (workspace?.git) await prepare(workspace, host);
  }
  const obstacles = apply
    ? await Promise.all(able.map(async (adapter) => (await wiringsOf(adapter, places)).flatMap((one) => one.obstacles)))
    : [];
  const remarks = [
    ...wanted
      .filter((adapter) => !able.includes(adapter))
      .map(({ title }) => `${title} has no settings for one person in one project. Use --user for it.`),
    ...obstacles.flat().map(({ message, hint }) => `${message} ${hint}`),
  ];
  return { ...plan, agents: able.map(({ id }) => id), launcher, consent, remarks };
}

/** A repository's links must not be able to aim our writes at the user's other files. */
function confined(plan: Plan, scope: Scope, workspace: Workspace | null): Plan {
  const outside = scope === "project" ? plan.changes.filter(({ path }) => !path.startsWith(`${workspace?.root}/`)) : [];
  return {
    changes: plan.changes.filter((change) => !outside.includes(change)),
    problems: [
      ...plan.problems,
      ...outside.map(({ path }) => ({ path, why: "a link in the project leads there, outside it" })),
    ],
  };
}

export async function hasConsent(workspace: Workspace): Promise<boolean> {
  return existsSync(join(workspace.dataFolder, "journal")) && withBooks(workspace, consentsToRun);
}

/** So that the first tool call finds its policy compiled. */
async function prepare(workspace: Workspace, host: Host): Promise<void> {
  await withBooks(workspace, (books) => setConsent(books, true));
  await compilePlace(host.data, workspace.root, () => {}, workspace).catch(() => {});
}

export async function unwire(
  workspace: Workspace | null,
  host: Host,
  { agents, scope, apply }: WireOptions,
): Promise<Wired> {
  const places = { ...host, root: workspace?.root ?? host.home };
  const leaving = agents ? chosen(agents) : ADAPTERS;
  const wirings = await Promise.all(
    ADAPTERS.map(async (adapter) => (await wiringsOf(adapter, places)).map((one) => ({ adapter, scope: one.scope }))),
  );
  const isLeaving = (one: { adapter: Adapter; scope: Scope }): boolean =>
    one.scope === scope && leaving.includes(one.adapter);
  const staying = wirings.flat().filter((one) => !isLeaving(one));
  const kept = staying.flatMap((one) => partsOf([one.adapter], one.scope, host, workspace));
  const plan = planRemoving(partsOf(leaving, scope, host, workspace), { receipts: readRegister(host).receipts, kept });
  const consent = staying.length === 0 && workspace !== null && (await hasConsent(workspace));
  if (apply) applyChanges(plan.changes, host);
  if (apply && consent) await withBooks(workspace, (books) => setConsent(books, false));
  const remarks = staying
    .filter(({ adapter }) => leaving.includes(adapter))
    .map((one) => `${one.adapter.title} is still wired in the ${one.scope} settings.`);
  return {
    ...plan,
    agents: wirings
      .flat()
      .filter(isLeaving)
      .map(({ adapter }) => adapter.id),
    launcher: null,
    consent,
    remarks,
  };
}
