import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { MARK } from "./protocol.js";

export interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly bytes: number;
}

/** The living processes that the keeper's commands started, and all that those did. */
export class Processes {
  /** Each command leads a process group. */
  readonly groups = new Set<number>();

  /** With `ownsAll`, the keeper is in a process namespace that holds nothing else. */
  constructor(
    private readonly ownsAll: boolean,
    private readonly id: string,
  ) {}

  list(thorough = false): Process[] {
    const all = (process.platform === "linux" ? fromProc() : fromPs()).filter(
      ({ pid }) => pid > 1 && pid !== process.pid,
    );
    if (this.ownsAll) return all;
    for (const group of this.groups) if (!all.some((other) => other.group === group)) this.groups.delete(group);
    const ours = new Set(all.filter(({ pid, group }) => this.groups.has(group) || (thorough && this.#isMarked(pid))));
    for (const { pid } of ours) for (const child of all) if (child.parent === pid) ours.add(child);
    return [...ours];
  }

  killAll(): void {
    // In a namespace of our own, -1 reaches all of them at once, so none can fork out of the way.
    if (this.ownsAll) signal(-1, "SIGKILL");
    else {
      for (let round = 0, left = this.list(true); round < 20 && left.length > 0; round++, left = this.list(true))
        for (const name of ["SIGSTOP", "SIGKILL"] as const) for (const { pid } of left) signal(pid, name);
    }
  }

  #isMarked(pid: number): boolean {
    return read(`/proc/${pid}/environ`).includes(`${MARK}=${this.id}\0`);
  }
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has already gone.
  }
}

function read(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

function fromProc(): Process[] {
  return readdirSync("/proc").flatMap((pid) => {
    const status = /^\d+$/.test(pid) ? read(`/proc/${pid}/status`) : "";
    const field = (name: string): number => Number(new RegExp(`^${name}:\\s+(\\d+)`, "m").exec(status)?.[1] ?? 0);
    if (!/^State:\s+[^Z\s]/m.test(status)) return [];
    return { pid: Number(pid), parent: field("PPid"), group: field("NSpgid"), bytes: field("RssAnon") * 1024 };
  });
}

function fromPs(): Process[] {
  try {
    const rows = execFileSync("/bin/ps", ["-axo", "pid=,ppid=,pgid=,rss="], { encoding: "utf8" }).trim().split("\n");
    return rows.map((row) => {
      const [pid = 0, parent = 0, group = 0, kibibytes = 0] = row.trim().split(/\s+/).map(Number);
      return { pid, parent, group, bytes: kibibytes * 1024 };
    });
  } catch {
    return [];
  }
}
