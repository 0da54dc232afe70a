import { join, posix } from "node:path";
import type { ToolCall } from "@surefoot/common";
import { localDisk, type Policy, type Surroundings } from "@surefoot/guard";
import { ADAPTERS } from "@surefoot/provider-bridge";
import { LAUNCHER } from "@surefoot/provider-bridge/internal";
import type { Host } from "../scene.js";
import type { Place } from "../state/place.js";

/** Tests of a path from the root. */
export type Matchers = Partial<Record<"secrets" | "readable" | "protected" | "scope", (path: string) => boolean>>;

/** Most repositories have no pattern, and should not wait for the matchers to load. */
export async function matchersOf({ config, task }: Place): Promise<Matchers> {
  const lists = Object.entries({
    secrets: config.guard.secrets,
    readable: config.guard.readable,
    protected: config.protected,
    scope: task?.scope ?? [],
  });
  const given = lists.filter(([, patterns]) => patterns.length > 0);
  if (given.length === 0) return {};
  const { globMatcher, lineMatcher } = await import("@surefoot/workspace/internal/patterns");
  return Object.fromEntries(
    given.map(([name, patterns]) => [name, (name === "scope" ? globMatcher : lineMatcher)(patterns)]),
  );
}

const real = (path: string): string => localDisk.stat(path)?.real ?? path;

export function fromRoot({ root }: Place, path: string): string | undefined {
  return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : undefined;
}

export function surroundingsOf(
  call: ToolCall,
  cwd: string,
  place: Place,
  { home, env, data }: Host,
  { secrets, readable }: Matchers,
): Surroundings {
  return {
    ...{ home, env: { SUREFOOT_DATA: data, ...env }, disk: localDisk },
    cwd: real(posix.resolve(cwd, (call.kind === "shell" && call.cwd) || ".")),
    isSecret(path) {
      if (place.run?.hidden.some((folder) => `${path}/`.startsWith(`${folder}/`))) return true;
      const own = fromRoot(place, path);
      return own && secrets?.(own) ? true : own && readable?.(own) ? false : undefined;
    },
  };
}

export function policyOf(place: Place, host: Host, matchers: Matchers, isStrict: boolean): Policy {
  const { root, config, task, workspace } = place;
  return {
    mode: isStrict ? "strict" : "standard",
    root,
    largeFileBytes: config.guard.largeFileKilobytes * 1024,
    isProtected: matchers.protected,
    task: task ? { ...task, includes: matchers.scope ?? (() => true) } : undefined,
    get own() {
      const data = ["repositories", "hooks", "caches"].map((name) => join(real(host.data), name));
      return [...data, real(join(host.home, ".surefoot")), join(workspace?.git?.commonDir ?? root, "surefoot-id")];
    },
    get hooks() {
      const scopes = ["project", "local", "user"] as const;
      const parts = ADAPTERS.flatMap((adapter) => scopes.flatMap((scope) => adapter.parts(scope, { ...host, root })));
      return { files: parts.flatMap(({ role, path }) => (role === "hooks" ? real(path) : [])), mark: LAUNCHER };
    },
    standing: workspace?.git ? (path) => standingOf(root, path) : undefined,
  };
}

function standingOf(root: string, path: string): "tracked" | "untracked" | "ignored" {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const says = (...args: string[]): boolean =>
    spawnSync("git", ["-c", "core.fsmonitor=false", ...args, "--", path], { cwd: root, stdio: "ignore", timeout: 1500 })
      .status === 0;
  if (says("check-ignore", "--quiet")) return "ignored";
  return says("--literal-pathspecs", "ls-files", "--error-unmatch") ? "tracked" : "untracked";
}
