// A cron or systemd entry that starts a cycle. Both start programs with a bare PATH, so everything is spelled out.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { shellWord } from "@surefoot/common/internal";
import type { Host } from "@surefoot/hooks/run";
import { ensureDataFolder, type Workspace } from "@surefoot/workspace";

export interface Schedule {
  readonly with: "cron" | "systemd";
  readonly name: string;
  /** The script that the entry runs, and then any unit files. */
  readonly files: Readonly<Record<string, string>>;
  readonly cronLine: string | null;
}

interface Terms {
  readonly with: Schedule["with"];
  /** It divides 24. */
  readonly hours: number;
  /** Of `surefoot sentinel`. */
  readonly flags: readonly string[];
}

/** The script holds the present PATH, on which git and the agent are found, and no other variable: a key stays out of it. */
export function scheduleOf(workspace: Workspace, { self, data, home, env }: Host, terms: Terms): Schedule {
  const [name, folder] = [`surefoot-${workspace.id.slice(0, 12)}`, join(workspace.dataFolder, "sentinel")];
  const [script, log] = [join(folder, "cycle.sh"), join(folder, "last.log")];
  if (/[\n\r\\]/.test(script))
    throw new SurefootError(
      "BAD_USAGE",
      "The data folder's path has a line end or a backslash, which a scheduler cannot take.",
      { hint: "Name another with --data." },
    );
  const argv = [...self, "-C", workspace.root, "--data", data, "sentinel", ...terms.flags].map(shellWord).join(" ");
  const files = {
    [script]: `#!/bin/sh\nexport PATH=${shellWord(env.PATH ?? "/usr/bin:/bin")} HOME=${shellWord(home)}\nexec ${argv} > ${shellWord(log)} 2>&1\n`,
  };
  // Repositories start at different minutes.
  const minute = Number.parseInt(workspace.id.slice(0, 4), 16) % 60;
  if (terms.with === "cron") {
    const when = `${minute} ${terms.hours === 24 ? 0 : `*/${terms.hours}`} * * *`;
    return {
      with: "cron",
      name,
      files,
      cronLine: `${when} /bin/sh ${shellWord(script).replaceAll("%", "\\%")} # ${name}`,
    };
  }
  const units = join(env.XDG_CONFIG_HOME || join(home, ".config"), "systemd/user", name);
  const start = JSON.stringify(script).replace(/[%$]/g, "$&$&");
  const when = `*-*-* ${terms.hours === 24 ? "00" : `00/${terms.hours}`}:${`${minute}`.padStart(2, "0")}:00`;
  const service = `[Unit]\nDescription=A cycle of Surefoot's sentinel\n\n[Service]\nType=oneshot\nExecStart=/bin/sh ${start}\n`;
  const timer = `[Unit]\nDescription=Start Surefoot's sentinel\n\n[Timer]\nOnCalendar=${when}\nPersistent=true\n\n[Install]\nWantedBy=timers.target\n`;
  return {
    with: "systemd",
    name,
    files: { ...files, [`${units}.service`]: service, [`${units}.timer`]: timer },
    cronLine: null,
  };
}

function call(env: Host["env"], [program = "", ...args]: readonly string[], input?: string, harmless = /$^/): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    env: { ...env, LC_ALL: "C" },
    input,
    encoding: "utf8",
  });
  if (status === 0 || (!error && stderr !== "" && harmless.test(stderr))) return stdout;
  throw new SurefootError(
    "NO_SCHEDULER",
    `${program} ${error ? "is not installed" : `failed: ${stderr.trim().slice(0, 300)}`}.`,
    {
      hint: "Choose the other with --with, or put the entry that the preview shows in your own scheduler.",
    },
  );
}

/** Installing again replaces the entry, and other lines of the crontab stay as they are. */
export function install(
  workspace: Workspace,
  { env }: Host,
  { name, files, cronLine }: Schedule,
  isRemoval: boolean,
): void {
  const systemctl = (harmless: RegExp | undefined, ...words: string[]) =>
    call(env, ["systemctl", "--user", ...words], undefined, harmless);
  const listed = cronLine
    ? call(env, ["crontab", "-l"], undefined, /no crontab/)
    : systemctl(undefined, "daemon-reload");
  if (!cronLine && isRemoval) systemctl(/not exist|not loaded/, "disable", "--now", `${name}.timer`);
  ensureDataFolder(workspace, "sentinel");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    if (isRemoval) rmSync(path, { force: true });
    else writeFileSync(path, text);
  }
  if (cronLine) {
    const others = listed.split(/(?<=\n)/).filter((line) => line && !line.trimEnd().endsWith(`# ${name}`));
    call(
      env,
      ["crontab", "-"],
      [...others.map((line) => (line.endsWith("\n") ? line : `${line}\n`)), isRemoval ? "" : `${cronLine}\n`].join(""),
    );
    return;
  }
  systemctl(undefined, "daemon-reload");
  if (!isRemoval) systemctl(undefined, "enable", "--now", `${name}.timer`);
}
