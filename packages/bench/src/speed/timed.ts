import { spawn, spawnSync } from "node:child_process";
import { SurefootError } from "@surefoot/common";

export interface Timing {
  readonly seconds: number;
  /** The peak resident memory of its largest process, or `null` where `/usr/bin/time` is missing. */
  readonly peakMiB: number | null;
}

const TIME = ["/usr/bin/time", process.platform === "darwin" ? "-l" : "-v"] as const;
const PEAK = /Maximum resident set size \(kbytes\): (\d+)|(\d+) +maximum resident set size/;
let hasTime: boolean | undefined;

/** Runs a whole process to its end. Throws `COMMAND_FAILED` unless it exits 0, since a failure's time means nothing. */
export function timed(argv: readonly string[], cwd: string): Promise<Timing> {
  hasTime ??= spawnSync(TIME[0], [TIME[1], "true"]).status === 0;
  const [command = "", ...args] = hasTime ? [...TIME, ...argv] : argv;
  return new Promise((resolve, reject) => {
    const fail = (said: string): void => {
      const hint = "Run the command yourself in a copy of the repository, and mend what it reports.";
      reject(new SurefootError("COMMAND_FAILED", `${argv[0]} failed: ${said.trim().slice(-500)}`, { hint }));
    };
    const started = performance.now();
    const child = spawn(command, args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
    let stderr = "";
    child.stderr.on("data", (data) => {
      stderr = (stderr + data).slice(-8000);
    });
    child.on("error", (error) => fail(error.message));
    child.on("close", (status) => {
      const [said = ""] = stderr.split(/Command exited with|\tCommand being timed|\s+[\d.]+ real/);
      if (status !== 0) return fail(said.trim() || `exit status ${status}`);
      const [, kibibytes, bytes] = PEAK.exec(stderr) ?? [];
      const peakMiB = Math.round(kibibytes ? Number(kibibytes) / 2 ** 10 : Number(bytes) / 2 ** 20) || null;
      resolve({ seconds: Math.round(performance.now() - started) / 1000, peakMiB });
    });
  });
}

/** The median time and the highest memory. */
export function summarise(timings: readonly Timing[]): Timing {
  const seconds = timings.map((timing) => timing.seconds).sort((a, b) => a - b);
  const peaks = timings.flatMap(({ peakMiB }) => peakMiB ?? []);
  return { seconds: seconds[seconds.length >> 1] ?? 0, peakMiB: peaks.length > 0 ? Math.max(...peaks) : null };
}
