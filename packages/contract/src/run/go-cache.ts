// Each run's changes to Go's build cache are thrown away, so with a cold one every run would compile the standard library.
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type SandboxOptions, withSandbox } from "@surefoot/sandbox";
import { digest } from "../digest.js";
import type { Case, RunSettings } from "../plan.js";
import { entriesIn, findProgram, stampOf } from "./machine.js";

/** Compiles and vets the tests, and runs none of the repository's code, which could otherwise poison the cache. */
const COMPILE = ["go", "test", "-exec=true", "./..."];

/** A cache of Surefoot's own, where the user's is cold or cannot be layered. */
export function ownGoCache(
  { workspace, base }: Case,
  { layout, unconfined, env = process.env }: RunSettings,
): string | undefined {
  if (!base.paths.some((path) => /(^|\/)go\.mod$/.test(path)) || !findProgram("go", env)) return undefined;
  const users = env.GOCACHE ?? join(env.XDG_CACHE_HOME ?? join(env.HOME ?? homedir(), ".cache"), "go-build");
  const isWarm = entriesIn(join(users, "00")).length + entriesIn(join(users, "01")).length > 3;
  if (isWarm && process.platform === "linux" && layout !== "copy" && !unconfined) return undefined;
  const folder = join(workspace.dataFolder, "../../caches/go-build");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return realpathSync.native(folder);
}

/** Fills the cache, once for each toolchain and set of dependencies. `options.folder` holds a tree to compile. */
export async function warmGoCache(
  cache: string,
  { workspace, base }: Case,
  options: SandboxOptions,
  signal?: AbortSignal,
): Promise<void> {
  const modules = base.paths.filter((path) => /(^|\/)go\.mod$/.test(path) && !/testdata|example/.test(path));
  const go = stampOf(findProgram("go", options.env ?? {}) ?? "");
  const marker = join(cache, `warm-${digest([go, workspace.root, modules.map((path) => base.files.get(path)?.id)])}`);
  if (existsSync(marker)) return;
  await withSandbox(
    { ...options, layers: options.layers?.filter((layer) => layer !== cache), writable: [cache] },
    async (sandbox) => {
      for (const module of modules)
        await sandbox.run(COMPILE, {
          cwd: join(module, ".."),
          env: { GOPROXY: "off", GOFLAGS: "-buildvcs=false" },
          signal,
        });
    },
  );
  writeFileSync(marker, "");
}
