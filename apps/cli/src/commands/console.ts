import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { SurefootError } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import { ensureDataFolder, type Workspace } from "@surefoot/workspace";
import { usingBooks } from "../books.js";
import type { Reply, Run } from "../command.js";
import type { Context } from "../context.js";
import { hostOf } from "../host.js";
import { interruptible } from "../interrupt.js";
import { writable } from "../output.js";
import { noteNoData, openRepository } from "../repository.js";
import { inline } from "../terminal.js";

export const console: Run<{ port?: number; open: boolean; export?: string; out?: string }> = async (
  context,
  _args,
  flags,
) => {
  if (flags.export !== undefined && flags.port !== undefined)
    throw new SurefootError("BAD_USAGE", "--export serves nothing, so it takes no --port.", { hint: "Leave one out." });
  if (flags.export !== undefined) return exportTask(context, flags.export, flags.out);
  if (flags.out !== undefined)
    throw new SurefootError("BAD_USAGE", "--out goes with --export.", {
      hint: "For example: --export t-1 --out report.html.",
    });
  const [workspace, host] = [await openRepository(context), hostOf(context.data)];
  noteNoData(context, workspace);
  return interruptible(async (signal) => {
    const { close, ...link } = await (await import("@surefoot/console")).serveConsole({
      workspace,
      host,
      port: flags.port,
    });
    context.print({ json: link, text: `The console is at ${link.url}` }, { oneLine: true });
    if (flags.open && process.stdout.isTTY && !context.globals.json) openBrowser(workspace, link.url);
    if (!signal.aborted) await once(signal, "abort");
    await close();
    return null;
  });
};

/** By way of a private file, since other users can read a command line. The link is printed in any case. */
function openBrowser(workspace: Workspace, url: string): void {
  const isMac = process.platform === "darwin";
  if (!isMac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  const file = join(ensureDataFolder(workspace, "scratch"), "console.html");
  writeFileSync(file, `<!doctype html><meta http-equiv="refresh" content="0;url=${url}">`, { mode: 0o600 });
  const child = spawn(isMac ? "open" : "xdg-open", [pathToFileURL(file).href], { stdio: "ignore", detached: true });
  child.on("error", () => {}).unref();
}

function exportTask(context: Context, task: string, out: string | undefined): Promise<Reply> {
  return usingBooks(context, async (books) => {
    const { id, html } = await (await import("@surefoot/console/report")).reportOnTask(
      books,
      hostOf(context.data),
      task,
    );
    const file =
      out === undefined
        ? join(ensureDataFolder(books.workspace, "activity/reports"), `${id}.html`)
        : writable(resolve(context.folder, out));
    if (existsSync(file) && !/\.html?$/i.test(file))
      throw new SurefootError("UNWRITABLE_FILE", `${file} is there already, and is no HTML file.`, {
        hint: "Name a new file.",
      });
    if (out !== undefined && isInside(file, books.workspace.root))
      context.progress.note("Unless git ignores it, a file in the repository makes the evidence stale.");
    writeFileSync(file, html);
    return { json: { id, file }, text: `Wrote ${inline(file)}` };
  });
}
