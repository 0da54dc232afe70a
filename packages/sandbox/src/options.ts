import { availableParallelism, totalmem } from "node:os";

export type Isolation = "bubblewrap" | "seatbelt" | "unconfined";

/** `mount`: the folder appears at the path that it stands for. `copy`: it keeps its own, and layers are copied into it. */
export type Layout = "mount" | "copy";

export interface Limits {
  /** For each command. Default: 15 minutes. */
  timeoutMs: number;
  /** For each command. Default: 64 MiB. */
  outputBytes: number;
  /** For all processes together. Default: half of the machine's, and at least 2 GiB. */
  memoryBytes: number;
  /** Default: 128, and 8 more for each core. */
  processes: number;
}

export function defaultLimits(): Limits {
  return {
    timeoutMs: 15 * 60_000,
    outputBytes: 64 * 2 ** 20,
    memoryBytes: Math.max(2 ** 31, Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2),
    processes: 128 + 8 * availableParallelism(),
  };
}

/** Paths are absolute. */
export interface SandboxOptions {
  /** Where commands start. They can change it. */
  folder: string;
  /** The checkout that `folder` is a copy of. It is hidden, and under the `mount` layout `folder` takes its place. */
  standsFor?: string;
  /** Folders that commands may change without effect on the originals. Those in `standsFor` appear in `folder`. */
  layers?: readonly string[];
  /** Further folders whose changes are kept. */
  writable?: readonly string[];
  /** Paths to show read-only that would otherwise be out of sight. */
  readable?: readonly string[];
  /** Folders to show read-only under other paths, `sandbox.lent`, even from inside a hidden one. */
  lent?: readonly string[];
  /** Paths to keep out of sight, besides credentials and temporary folders. */
  hidden?: readonly string[];
  /** The environment that toolchains are found by, and that allowed variables are taken from. Default: this process's. */
  env?: NodeJS.ProcessEnv;
  /** Further variables to take from it. */
  allowEnv?: readonly string[];
  /** Ports on this machine's loopback that commands may reach. */
  ports?: readonly number[];
  /** Have root appear as `nobody`, for programs such as PostgreSQL that refuse to run as root. */
  notRoot?: boolean;
  /** Default: `mount` where the system can, which macOS cannot. */
  layout?: Layout;
  /** Run with bounds and a clean environment, but no confinement. */
  unconfined?: boolean;
  limits?: Partial<Limits>;
}

export interface RunOptions {
  /** Relative to the sandbox's root. */
  cwd?: string;
  env?: Readonly<Record<string, string>>;
  timeoutMs?: number;
  /** Stops the command, and makes the call throw. The sandbox can still be used. */
  signal?: AbortSignal;
}

export interface RunResult {
  /** `exited`: by itself. `missing`: there is no such program. `lost`: the sandbox died. Any other is a limit that it passed. */
  readonly ended: "exited" | "missing" | "lost" | "time" | "output" | "memory" | "processes" | "disk";
  /** The exit status, or 128 plus the signal's number. `null` unless it exited. */
  readonly status: number | null;
  /** Standard output and error, as they were interleaved. It is raw: nothing is redacted. */
  readonly output: string;
  readonly durationMs: number;
  readonly isolation: Isolation;
}
