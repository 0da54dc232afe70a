export interface ScanSettings {
  /** Paths to report nothing in, written like lines of `.gitignore`. They still count as users of other code. */
  readonly exclude: readonly string[];
  /** Rules, by name. */
  readonly on: readonly string[];
  readonly off: readonly string[];
}

export interface SentinelSettings {
  readonly agent?: string;
  /** The most tasks in a cycle, and at once. */
  readonly units: number;
  readonly jobs: number;
}
