import { execFile } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { promisify } from "node:util";
import { systemPath } from "./scratch.js";

/** A process left in the background may hold the pipe open, so this much silence also counts as the end. */
const QUIET_MS = 100;

export interface Output {
  /** What has come so far. */
  text(): string;
  /** Resolves when the rest has been read. The pipe is then still drained, so that its writers do not block. */
  settle(): Promise<void>;
  close(): void;
}

/**
 * Collects what is written to a new named pipe, and calls `onFlood` past `maxBytes`. Node's own pipes are sockets, on
 * which `echo > /dev/stderr` fails.
 */
export async function collectOutput(path: string, maxBytes: number, onFlood: () => void): Promise<Output> {
  await promisify(execFile)("mkfifo", [path], { env: { PATH: systemPath() } });
  const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
  // Until the command has opened it, a pipe with no writer would read as ended.
  let writer: number | undefined = openSync(path, constants.O_WRONLY);
  const release = (): void => {
    if (writer !== undefined) closeSync(writer);
    writer = undefined;
  };
  const parts: Buffer[] = [];
  let size = 0;
  reader
    .on("error", () => {})
    .on("data", (part: Buffer) => {
      if (size > maxBytes) return;
      parts.push(part);
      size += part.length;
      if (size > maxBytes) onFlood();
    });
  return {
    text: () => Buffer.concat(parts, Math.min(size, maxBytes)).toString(),
    settle: () =>
      new Promise((resolve) => {
        release();
        reader.on("close", resolve);
        // By `setImmediate`, so that on a busy machine the pipe is read once more after the timer has run out.
        setTimeout(() => setImmediate(resolve), QUIET_MS).unref();
      }),
    close() {
      release();
      reader.destroy();
    },
  };
}
