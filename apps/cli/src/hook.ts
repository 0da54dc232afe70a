// `surefoot hook`.
import { filterOutput, type Host, type Later, runHook } from "@surefoot/hooks/hook";

export { warmUp } from "@surefoot/hooks/hook";

interface Asked {
  readonly agent: string;
  readonly name?: string;
  /** These two are how a hook starts Surefoot again: as the sieve in a pipeline, or for work in the background. */
  readonly filter?: string;
  readonly isJob: boolean;
}

const MAX_EVENT_BYTES = 32 * 2 ** 20;

/** It ends the process itself, since work that has passed its deadline may still be going on. */
export async function answer({ agent, name, filter, isJob }: Asked, host: Host, later: Later): Promise<void> {
  if (isJob) await (await later()).runJob(host);
  else if (filter) await filterOutput(process.stdin, process.stdout, filter);
  const reply = isJob || filter ? "" : await runHook({ agent, name, read, later }, host);
  if (reply || filter) process.stdout.write(reply, () => process.exit(0));
  else process.exit(0);
}

function read(): Promise<string> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    let size = 0;
    // All of it is taken even so, or the agent would be left writing to a closed pipe.
    process.stdin.on("data", (part: Buffer) => {
      size += part.length;
      if (size <= MAX_EVENT_BYTES) parts.push(part);
    });
    process.stdin.on("error", reject).on("end", () => {
      if (size > MAX_EVENT_BYTES) reject(new Error("An event was larger than 32 MiB."));
      else resolve(Buffer.concat(parts).toString());
    });
  });
}
