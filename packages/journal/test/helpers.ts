import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { openJournal } from "../src/index.js";

export async function journalAt(path) {
  const journal = await openJournal(path);
  onTestFinished(() => journal.close());
  return journal;
}

/** Node's arguments to run `code` with `journal` open. */
export function scriptFor(path, code) {
  const start = `import { openJournal } from "${new URL("../dist/index.js", import.meta.url)}";
    const path = ${JSON.stringify(path)}, journal = await openJournal(path);`;
  return ["--expose-gc", "--input-type=module", "-e", start + code];
}

export function inProcess(path, code) {
  const child = spawn(process.execPath, scriptFor(path, code), { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}
