// The native worker runs in this process, behind the same pipes as other agents.
import { PassThrough, Writable } from "node:stream";
import type { Watch } from "@surefoot/hooks/run";
import type { DriverEvent, Spawn } from "@surefoot/provider-bridge/drivers";
import type { Assignment, Post } from "../employ.js";
import type { Meter } from "../meter.js";
import { packetOf } from "../models/profile.js";
import type { Worker } from "../workers.js";
import { loop } from "./loop.js";
import { toolsFor } from "./tools.js";

export function nativeWorker(post: Post, worker: Worker, assignment: Assignment, watch: Watch, meter: Meter): Spawn {
  const { endpoint = "", model = "" } = worker;
  return () => {
    const [stdout, stderr, stop] = [new PassThrough(), new PassThrough().end(), new AbortController()];
    const steers: string[] = [];
    let [calls, beatAt] = [0, 0];
    const trace = (line: object): void => {
      const isBeat = Object.keys(line).length === 0;
      if (isBeat && performance.now() - beatAt < 500) return;
      beatAt = performance.now();
      stdout.write(`${JSON.stringify(line)}\n`);
    };
    const emit = (event: DriverEvent): void => {
      if (event.kind === "usage") calls++;
      trace({ event });
    };
    const stdin = new Writable({
      write(line, _, done) {
        const { steer, cancel } = JSON.parse(line);
        if (steer) steers.push(steer);
        if (cancel) stop.abort();
        done();
      },
    });
    emit({ kind: "started", conversation: null, model });
    const exited = loop(assignment.prompt, {
      endpoint: { endpoint, model, key: post.host.env.SUREFOOT_MODEL_KEY },
      tools: toolsFor(post, worker, assignment, watch),
      packet: packetOf(post.host.data, worker),
      ...{ signal: stop.signal, steers: () => steers.splice(0), emit, trace },
      mayCall: async () => !(await meter.reachedAfter(calls, stop.signal)),
    })
      .catch((error) => ({ ending: "crashed" as const, message: String(error) }))
      .then(({ ending, message }) => {
        emit({ kind: "ended", ending, message });
        stdout.end();
        return { status: 0 };
      });
    return { stdin, stdout, stderr, exited, kill: () => stop.abort() };
  };
}
