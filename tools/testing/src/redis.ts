import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

export interface TestRedis {
  readonly url: string;
  start(): Promise<void>;
  /** Kills it. It saves nothing, so all that it held is lost. */
  stop(): Promise<void>;
}

/** A running redis-server of the test's own, on the loopback. */
export async function startRedis(...settings: string[]): Promise<TestRedis> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  let child: ChildProcess | undefined;
  const redis: TestRedis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", ...settings], {
        cwd: "/",
      });
      child = server;
      for await (const line of createInterface(server.stdout))
        if (line.includes("Ready to accept")) return void server.stdout.resume();
      throw new Error("redis-server did not start");
    },
    async stop() {
      if (child?.kill("SIGKILL")) await once(child, "exit");
    },
  };
  onTestFinished(redis.stop);
  await redis.start();
  return redis;
}
