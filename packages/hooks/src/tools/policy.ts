import { join, posix } from "node:path";
import type { ToolCall } from "@surefoot/common";
import { localDisk, type Policy, type Surroundings } from "@surefoot/guard";
import { ADAPTERS, LAUNCHER } from "@surefoot/provider-bridge";
import { globMatcher, lineMatcher } from "@surefoot/workspace/patterns";
import type { Host } from "../scene.js";
import type { Place } from "../state/place.js";

/** Most calls need no pattern, and should not wait for them to compile. */
function lazily(
  make: (patterns: readonly string[]) => (path: string) => boolean,
  patterns: readonly string[],
): (path: string) => boolean {
  let matches: ((path: string) => boolean) | undefined;
  return (path) => {
    if (patterns.length === 0) return false;
    matches ??= make(patterns);
    return matches(path);
  };
}

const real = (path: string): string => localDisk.stat(path)?.real ?? path;

export function fromRoot({ root }: Place, path: string): string | undefined {
  return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : undefined;
}

export function surroundingsOf(call: ToolCall, cwd: string, place: Place, { home, env, data }: Host): Surroundings {
  const [isSecret, isReadable] = [place.config.guard.secrets, place.config.guard.readable].map((patterns) =>
    lazily(lineMatcher, patterns),
  );
  return {
    ...{ home, env: { SUREFOOT_DATA: data, ...env }, disk: localDisk },
    cwd: real(posix.resolve(cwd, (call.kind === "shell" && call.cwd) || ".")),
    isSecret(path) {
      const own = fromRoot(place, path);
      return own && isSecret?.(own) ? true : own && isReadable?.(own) ? false : undefined;
    },
  };
}

export function policyOf(place: Place, host: Host, isStrict: boolean): Policy {
  const { root, config, task, workspace } = place;
  return {
    mode: isStrict ? "strict" : "standard",
    root,
    largeFileBytes: config.guard.largeFileKilobytes * 1024,
    isProtected: config.protected.length > 0 ? lazily(lineMatcher, config.protected) : undefined,
    task: task ? { ...task, includes: lazily(globMatcher, task.scope) } : undefined,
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
