// What a command can see, as plain data. Bubblewrap makes mounts of it, and Seatbelt makes rules.

import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { homedir, tmpdir, userInfo } from "node:os";
import { join, sep } from "node:path";
import { isSecretPath } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import type { SandboxOptions } from "./options.js";
import { findToolchains, type Toolchains } from "./toolchains.js";

/** A rule covers all that is under its path, until a deeper one. With no rule, a path is read-only. */
export interface Rule {
  readonly path: string;
  /** `blank`: out of sight, with scratch space in its place. */
  readonly access: "read" | "write" | "blank" | "hidden";
  /** What appears there, if not the path's own content. */
  readonly from?: string;
}

export interface View {
  /** Outermost first. */
  readonly rules: readonly Rule[];
  readonly toolchains: Toolchains;
}

/** Other programs keep their sockets and their half-done work here. */
const SHARED = ["/tmp", "/var/tmp", "/run"];
/** Root reads these without any capability. */
const SYSTEM_SECRETS = ["/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/gshadow-", "/etc/ssh", "/etc/ssl/private"];
const PRIVATE_IN_HOME = /^(\.|Library$|snap$|AppData$)/;

export function accessAt(rules: readonly Rule[], path: string): Rule["access"] {
  return outermostFirst(rules).findLast((rule) => isInside(path, rule.path))?.access ?? "read";
}

/** Of two rules for one path, the later wins. */
export function outermostFirst(rules: readonly Rule[]): Rule[] {
  const byPath = new Map(rules.map((rule) => [rule.path, rule]));
  return [...byPath.values()].sort((a, b) => a.path.length - b.path.length);
}

export function real(paths: readonly string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path)))];
}

/** The machine as a command sees it, before its own folders are added. */
export function planView({ env = process.env, readable = [], hidden = [], standsFor }: SandboxOptions): View {
  const homes = real([env.HOME ?? homedir(), ...accountHome()]).filter((home) => home !== sep);
  const toolchains = findToolchains(env, homes);
  const blank = real([...SHARED, tmpdir(), ...homes]);
  const secret = real([
    ...SYSTEM_SECRETS,
    ...toolchains.credentials,
    ...hidden,
    ...homes.flatMap((home) => entriesOf(home, isSecretPath)),
  ]);
  const rules: Rule[] = blank.map((path) => ({ path, access: "blank" }));
  const wanted = [
    ...homes.flatMap((home) => entriesOf(home, (name) => !PRIVATE_IN_HOME.test(name))),
    ...toolchains.readable,
    ...readable,
  ];
  for (const path of [...real(wanted), ...wanted.filter((path) => existsSync(path))].sort(
    (a, b) => a.length - b.length,
  )) {
    const isOurs = [...secret, ...(standsFor ? [standsFor] : [])].some((folder) => isInside(path, folder));
    if (!isOurs && !blank.includes(path) && accessAt(rules, path) === "blank") rules.push({ path, access: "read" });
  }
  const showing = [...secret, ...real(listeningSockets())].filter((path) => accessAt(rules, path) === "read");
  return { rules: [...rules, ...showing.map((path): Rule => ({ path, access: "hidden" }))], toolchains };
}

function accountHome(): string[] {
  try {
    return [userInfo().homedir];
  } catch {
    // A container's user may have no account.
    return [];
  }
}

/** Links are left out: one may lead into a private folder. */
function entriesOf(folder: string, wanted: (name: string) => boolean): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries
      .filter((entry) => wanted(entry.name) && !entry.isSymbolicLink())
      .map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}

/** A read-only mount does not keep a command from connecting to a socket on it. */
function listeningSockets(): string[] {
  if (!existsSync("/proc/net/unix")) return [];
  return readFileSync("/proc/net/unix", "utf8").match(/(?<= \d+ )\/.*/g) ?? [];
}
