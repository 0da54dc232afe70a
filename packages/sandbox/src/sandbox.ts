import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { GRACE_MS } from "./keeper-client.js";
import { type Launched, launch, makePlaces, type Places } from "./launch.js";
import {
  defaultLimits,
  type Isolation,
  type Layout,
  type Limits,
  type RunOptions,
  type RunResult,
  type SandboxOptions,
} from "./options.js";
import { collectOutput } from "./output.js";
import { relay } from "./relay.js";
import { withScratch } from "./scratch.js";

/** One confinement. Its commands share their files, their layers and their loopback. */
export interface Sandbox {
  readonly isolation: Isolation;
  readonly layout: Layout;
  /** The path at which commands see the folder. */
  readonly root: string;
  /** A folder that commands can write to. Read it through a command, since they can plant links in it. */
  readonly temp: string;
  /** Where each of the `lent` folders is. */
  readonly lent: readonly string[];
  /** What commands get, before their own `env`. */
  readonly env: Readonly<Record<string, string>>;
  /** What it leaves in the background lives until `stopAll`. A command that passes a limit stops all the others too. */
  run(argv: readonly string[], options?: RunOptions): Promise<RunResult>;
  /** Kills every process that a command started. */
  stopAll(): Promise<void>;
  isListening(port: number): Promise<boolean>;
  /** Writes a file that commands can read and run, but not change. Returns its path. */
  provide(name: string, content: string | Uint8Array): string;
}

/**
 * Calls `use` with a new sandbox, and then kills and removes all that is in it. The processes also die if this one
 * does. Throws `SANDBOX_UNAVAILABLE` rather than run with less confinement than was asked for.
 */
export function withSandbox<T>(options: SandboxOptions, use: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  return withScratch(async (scratch) => {
    const places = makePlaces(scratch);
    const session = new Session(await launch(options, places), places, { ...defaultLimits(), ...options.limits });
    try {
      if (session.isolation === "bubblewrap") for (const port of options.ports ?? []) await session.forward(port);
      return await use(session);
    } finally {
      await session.close();
    }
  });
}

/** Runs one command in a sandbox of its own. */
export function runSandboxed(
  argv: readonly string[],
  options: SandboxOptions & Pick<RunOptions, "signal">,
): Promise<RunResult> {
  return withSandbox(options, (sandbox) => sandbox.run(argv, { signal: options.signal }));
}

class Session implements Sandbox {
  readonly isolation: Isolation;
  readonly layout: Layout;
  readonly root: string;
  readonly temp: string;
  readonly env: Readonly<Record<string, string>>;
  readonly lent: readonly string[];
  readonly #open: { close(): void }[] = [];
  #runs = 0;

  constructor(
    private readonly launched: Launched,
    private readonly places: Places,
    private readonly limits: Limits,
  ) {
    ({ isolation: this.isolation, layout: this.layout, root: this.root, env: this.env, lent: this.lent } = launched);
    this.temp = places.temp;
  }

  async run(
    argv: readonly string[],
    { cwd = ".", env, timeoutMs = this.limits.timeoutMs, signal }: RunOptions = {},
  ): Promise<RunResult> {
    if (!argv[0] || argv.some((word) => word.includes("\0")))
      throw new SurefootError("BAD_COMMAND", "A command needs a program, and no NUL in its words.", {
        hint: 'Give an argv such as ["npm", "test"].',
      });
    let passed: RunResult["ended"] | undefined;
    const stop = (limit?: RunResult["ended"]): void => {
      passed ??= limit;
      void this.stopAll();
    };
    const onAbort = (): void => stop();
    const pipe = join(this.places.control, `output-${this.#runs++}`);
    const output = await collectOutput(pipe, this.limits.outputBytes, () => stop("output"));
    this.#open.push(output);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", onAbort);
    const timer = setTimeout(stop, timeoutMs, "time");
    const started = performance.now();
    const command = {
      argv,
      cwd: join(this.root, cwd),
      env: { ...this.env, ...env },
      output: pipe,
      limits: this.limits,
    };
    const answer = await this.launched.keeper.ask({ kind: "run", ...command });
    const durationMs = Math.round(performance.now() - started);
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    await output.settle();
    signal?.throwIfAborted();
    const ended = passed ?? (answer.ended === "done" ? "lost" : answer.ended);
    const status = ended === "exited" ? (answer.status ?? null) : null;
    return { ended, status, output: output.text(), durationMs, isolation: this.isolation };
  }

  async stopAll(): Promise<void> {
    // A command may have frozen the keeper.
    const force = setTimeout(() => this.launched.keeper.close(), GRACE_MS);
    await this.launched.keeper.ask({ kind: "stop" });
    clearTimeout(force);
  }

  async isListening(port: number): Promise<boolean> {
    return (await this.launched.keeper.ask({ kind: "knock", port })).ended === "done";
  }

  provide(name: string, content: string | Uint8Array): string {
    const path = join(this.places.control, "files", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: 0o755 });
    return path;
  }

  /** The sandbox's loopback is its own, so connections leave it through a socket that both sides can see. */
  async forward(port: number): Promise<void> {
    const socket = join(this.places.control, `port-${port}`);
    const server = createServer({ allowHalfOpen: true }, (client) => {
      this.#open.push({ close: () => client.destroy() });
      relay(client, { port, host: "localhost" });
    });
    this.#open.push(server);
    await once(server.listen(socket), "listening");
    if ((await this.launched.keeper.ask({ kind: "forward", port, socket })).ended === "done") return;
    throw new SurefootError("SANDBOX_UNAVAILABLE", `Port ${port} cannot be opened inside the sandbox.`, {
      hint: "Use a port of 1024 or above, and name it once.",
    });
  }

  async close(): Promise<void> {
    await this.launched.keeper.close();
    for (const open of this.#open) open.close();
  }
}
