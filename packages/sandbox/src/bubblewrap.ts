import { mkdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { outermostFirst, type Rule } from "./view.js";

const NOBODY = 65534;

/**
 * Bubblewrap before 0.10 has no overlays, so they are mounted first, in a namespace of their own. Changes go to disk,
 * or to memory where the disk's file system cannot hold them. Paths are numbers, so none needs escaping.
 */
const MOUNT_LAYERS = `cd "$1" && count=$2 && shift 2 || exit
PATH="$PATH:/usr/bin:/bin"
layer() {
  mkdir -p upper/$1 upper/work$1 &&
    mount -t overlay overlay -o userxattr,volatile,lowerdir=lower/$1,upperdir=upper/$1,workdir=upper/work$1 merged/$1
}
while [ $((count -= 1)) -ge 0 ]; do layer $count || { mount -t tmpfs tmpfs upper && layer $count; } || exit; done
exec "$@"`;

/** The words that go before bubblewrap's, and the rules that put each overlay in its original's place. */
export function overlays(layers: readonly string[], scratch: string): { prefix: string[]; rules: Rule[] } {
  if (layers.length === 0) return { prefix: [], rules: [] };
  for (const name of ["lower", "upper"]) mkdirSync(join(scratch, name));
  const rules = layers.map((path, at): Rule => {
    symlinkSync(path, join(scratch, `lower/${at}`));
    mkdirSync(join(scratch, `merged/${at}`), { recursive: true });
    return { path, access: "write", from: join(scratch, `merged/${at}`) };
  });
  return { prefix: ["unshare", "-Urm", "/bin/sh", "-c", MOUNT_LAYERS, "sh", scratch, `${layers.length}`], rules };
}

export function bubblewrapArgv(rules: readonly Rule[], scratch: string, notRoot: boolean): string[] {
  const isDisguised = notRoot && process.getuid?.() === 0;
  const [uid, gid] = isDisguised ? [NOBODY, NOBODY] : [process.getuid?.(), process.getgid?.()];
  const mounts = outermostFirst(rules).flatMap(({ path, access, from = path }, at) => {
    if (access === "read") return ["--ro-bind-try", from, path];
    if (access === "write") return ["--bind", from, path];
    if (access === "hidden" && !statSync(from, { throwIfNoEntry: false })?.isDirectory())
      return ["--ro-bind", "/dev/null", path];
    // On disk and not in memory, where a command could put more than its limit.
    mkdirSync(join(scratch, `blank/${at}`), { recursive: true });
    return ["--bind", join(scratch, `blank/${at}`), path];
  });
  return [
    ...["bwrap", "--unshare-all", "--unshare-user", "--uid", `${uid}`, "--gid", `${gid}`],
    // As root, bubblewrap would otherwise keep its capabilities.
    ...["--cap-drop", "ALL", "--die-with-parent", "--new-session"],
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", ...mounts, "--chdir", "/", "--"],
  ];
}
