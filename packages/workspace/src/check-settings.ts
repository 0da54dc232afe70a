export const LEVELS = ["low", "standard", "high"] as const;
export const CHECK_KINDS = [
  "build",
  "test",
  "integration",
  "types",
  "format",
  "generator",
  "lint",
  "race",
  "extra",
] as const;

export type Level = (typeof LEVELS)[number];
export type CheckKind = (typeof CHECK_KINDS)[number];

/** A server that runs in the sandbox beside a check, which starts once the port answers. */
export type Service = "postgres" | { readonly argv: readonly string[]; readonly port: number };

/** What a check needs beyond the sandbox's defaults. The user grants it once. */
export interface Needs {
  /** Names of environment variables. */
  readonly env: readonly string[];
  /** Ignored files and folders, or absolute paths. */
  readonly files: readonly string[];
  readonly ports: readonly number[];
  readonly services: readonly Service[];
}

interface RunSettings extends Needs {
  /** Environment variables with fixed values. */
  readonly set: Readonly<Record<string, string>>;
  readonly timeoutSeconds?: number;
}

/** These apply to every check. */
export interface VerifySettings extends RunSettings {
  readonly level: Level;
  readonly memoryMegabytes?: number;
  readonly outputMegabytes?: number;
  readonly processes?: number;
  /** What happens when an agent stops on a change of its own that is not verified. */
  readonly onStop: "run" | "remind" | "off";
  readonly stopWaitSeconds: number;
}

export interface DeclaredCheck extends RunSettings {
  readonly id: string;
  readonly argv: readonly string[];
  readonly kind: CheckKind;
  readonly level?: Level;
  readonly cwd: string;
  readonly report?: string;
  readonly fix?: readonly string[];
  readonly up?: readonly string[];
  readonly down?: readonly string[];
}
