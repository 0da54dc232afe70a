import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ADAPTERS } from "@surefoot/provider-bridge";
import { type Plan, planRemoving } from "@surefoot/provider-bridge/wiring";
import { setConsent, withBooks } from "@surefoot/tasks";
import { openWorkspace } from "@surefoot/workspace";
import type { Host } from "../scene.js";
import { applyChanges } from "./apply.js";
import { launcherPath } from "./launcher.js";
import { readRegister, registerPath } from "./register.js";
import { hasConsent, partsOf } from "./wire.js";

/** Only these are taken from the data folder, which the user may have named and may keep other things in. */
const DATA = ["repositories", "hooks", "caches"];

export interface Uninstalled extends Plan {
  /** Surefoot's own files and folders. */
  readonly removed: readonly string[];
}

/** Unwires the user's settings and every project that was wired from here. `purge` deletes the data too, evidence and all. */
export async function uninstall(host: Host, { apply = false, purge = false } = {}): Promise<Uninstalled> {
  const { roots, receipts } = readRegister(host);
  const present = roots.filter((root) => existsSync(root));
  const opened = await Promise.all(present.map((root) => openWorkspace(root, host).catch(() => undefined)));
  const workspaces = opened.filter((workspace) => workspace !== undefined);
  // The settings of a project that git can no longer open are still there to be cleaned.
  const projects = present.map((root, at) => opened[at] ?? { root, git: null });
  const parts = [
    ...partsOf(ADAPTERS, "user", host, null),
    ...projects.flatMap((workspace) =>
      (["project", "local"] as const).flatMap((scope) => partsOf(ADAPTERS, scope, host, workspace)),
    ),
  ];
  const plan = planRemoving(parts, { receipts });
  const ids = workspaces.flatMap(({ git }) => (git ? join(git.commonDir, "surefoot-id") : []));
  // The receipts are still needed for a file that could not be unwired.
  const own = [launcherPath(host), ...(plan.problems.length > 0 ? [] : [registerPath(host)])];
  const removed = [
    ...new Set([...own, ...(purge ? [...DATA.map((name) => join(host.data, name)), ...ids] : [])]),
  ].filter((path) => existsSync(path));
  if (!apply) return { ...plan, removed };
  applyChanges(plan.changes, host);
  for (const workspace of workspaces)
    if (!purge && (await hasConsent(workspace))) await withBooks(workspace, (books) => setConsent(books, false));
  for (const path of removed) rmSync(path, { recursive: true, force: true });
  for (const folder of [dirname(launcherPath(host)), dirname(registerPath(host)), ...(purge ? [host.data] : [])])
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  return { ...plan, removed };
}
