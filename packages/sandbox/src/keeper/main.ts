// The first process of a sandbox. It starts each command, watches what they use, and ends them all when Surefoot goes.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, openSync, statfsSync } from "node:fs";
import { connect, createServer } from "node:net";
import { constants } from "node:os";
import { relay } from "../relay.js";
import { Processes } from "./processes.js";
import { type Answer, MARK, type Request } from "./protocol.js";

const WATCH_MS = 100;
/** A command that has filled the disk to within this much is stopped, so that the journal can still be written. */
const RESERVE_BYTES = 256 * 2 ** 20;

type Run = Extract<Request, { kind: "run" }>;

const id = randomUUID();
const processes = new Processes(process.argv[2] === "--owns-all" && process.pid === 2 && process.ppid === 1, id);

function run({ argv: [program = "", ...args], cwd, env, output, limits }: Run, answer: (answer: Answer) => void): void {
  const pipe = openSync(output, "w");
  const child = spawn(program, args, {
    cwd,
    env: { ...env, PWD: cwd, [MARK]: id },
    stdio: ["ignore", pipe, pipe],
    detached: true,
  });
  closeSync(pipe);
  if (child.pid) processes.groups.add(child.pid);
  const freeAtStart = freeBytes(output);
  let passed: Answer["ended"] | undefined;
  const watch = setInterval(() => {
    const running = processes.list();
    if (running.length > limits.processes) passed = "processes";
    else if (running.reduce((sum, { bytes }) => sum + bytes, 0) > limits.memoryBytes) passed = "memory";
    else if (freeBytes(output) < Math.min(RESERVE_BYTES, freeAtStart / 2)) passed = "disk";
    if (passed) processes.killAll();
  }, WATCH_MS);
  const end = (ended: Answer["ended"], status?: number): void => {
    clearInterval(watch);
    answer({ ended, status });
  };
  child.on("error", () => end("missing"));
  child.on("exit", (status, signal) =>
    end(passed ?? "exited", status ?? 128 + (signal ? constants.signals[signal] : 0)),
  );
}

function freeBytes(path: string): number {
  const { bavail, bsize } = statfsSync(path);
  return bavail * bsize;
}

function serve(request: Request, answer: (answer: Answer) => void): void {
  const done = (): void => answer({ ended: "done" });
  const failed = (): void => answer({ ended: "missing" });
  switch (request.kind) {
    case "run":
      run(request, answer);
      return;
    case "stop":
      processes.killAll();
      done();
      return;
    case "forward":
      createServer({ allowHalfOpen: true }, (client) => relay(client, { path: request.socket }))
        .listen(request.port, done)
        .on("error", failed);
      return;
    case "knock": {
      const socket = connect(request.port, "localhost", () => socket.end(done)).on("error", failed);
    }
  }
}

process.on("message", (request: Request & { id: number }) =>
  serve(request, (answer) => process.connected && process.send?.({ ...answer, id: request.id })),
);
process.on("disconnect", () => process.exit());
process.on("exit", () => processes.killAll());
// Node would open its debugger, to a command that could then speak for the keeper.
process.on("SIGUSR1", () => {});
process.send?.({ id: 0, ended: "done" });
