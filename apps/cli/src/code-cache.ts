import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/**
 * Loads a CommonJS bundle from V8's compiled code, which is kept in `folder`. Node has a cache of its own from version
 * 22, but that leaves out each function that the first run did not call. Here `warmUp` calls those that matter.
 */
export function requireCached<Exports extends { warmUp(): void }>(file: string, folder: string): Exports {
  const { size, mtimeMs } = statSync(file);
  // V8 checks its own version, but of the source only the length.
  const stamp = Buffer.from(`${file} ${size} ${mtimeMs}\n`);
  const path = join(folder, `code-${process.version}`);
  const kept = attempt(() => readFileSync(path));
  const cachedData = kept?.subarray(0, stamp.length).equals(stamp) ? kept.subarray(stamp.length) : undefined;
  const script = new Script(`(function (module, require) {${readFileSync(file, "utf8")}\n})`, {
    filename: file,
    cachedData,
  });
  const loaded = { exports: {} as Exports };
  script.runInThisContext()(loaded, require);
  if (!cachedData || script.cachedDataRejected)
    attempt(() => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      loaded.exports.warmUp();
      writeFileSync(`${path}.${process.pid}`, Buffer.concat([stamp, script.createCachedData()]), { mode: 0o600 });
      renameSync(`${path}.${process.pid}`, path);
    });
  return loaded.exports;
}

/** It is only a cache. */
function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
