/** What the keeper is asked. It answers each request once, under the same `id`. */
export type Request =
  | {
      readonly kind: "run";
      readonly argv: readonly string[];
      readonly cwd: string;
      readonly env: Readonly<Record<string, string>>;
      /** A named pipe for its output. */
      readonly output: string;
      readonly limits: { readonly memoryBytes: number; readonly processes: number };
    }
  /** Kill every process but the keeper. */
  | { readonly kind: "stop" }
  /** Pass connections to a port on to a socket. */
  | { readonly kind: "forward"; readonly port: number; readonly socket: string }
  /** Answered `done` if something accepts a connection on the port. */
  | { readonly kind: "knock"; readonly port: number };

export interface Answer {
  readonly ended: "done" | "exited" | "missing" | "lost" | "memory" | "processes" | "disk";
  readonly status?: number;
}

/** In the environment of every command, so that one that leaves its parents can still be found. */
export const MARK = "SANDBOX_ID";
