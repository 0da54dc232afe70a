// The calls that Surefoot makes itself have no agent to write them down.
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Scribe, Tokens } from "@surefoot/provider-bridge/transcripts";

const CALLERS = ["native", "judgment"] as const;
type Caller = (typeof CALLERS)[number];

interface OwnCall {
  readonly conversation: string;
  readonly cwd: string;
  readonly model: string | null;
  readonly tokens: Tokens;
}

const folderOf = (data: string, caller: Caller): string => join(data, "calls", caller);

export function recordOwnCall(data: string, caller: Caller, call: OwnCall): void {
  const timestamp = new Date().toISOString();
  mkdirSync(folderOf(data, caller), { recursive: true, mode: 0o700 });
  const line = JSON.stringify({ id: randomUUID(), timestamp, ...call });
  appendFileSync(join(folderOf(data, caller), `${timestamp.slice(0, 7)}.jsonl`), `\n${line}\n`, { mode: 0o600 });
}

export function ownScribes(data: string): Scribe[] {
  return CALLERS.map((caller) => {
    const folder = folderOf(data, caller);
    return {
      id: caller,
      unrecorded: null,
      files: () => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []),
      marks: () => ["{"],
      read(line, memory) {
        const { id, conversation, cwd, model, tokens } = Object(line);
        Object.assign(memory, { conversation, cwd });
        return id && tokens ? [{ kind: "call", id, model, tokens }] : [];
      },
      shown: (characters) => characters,
    };
  });
}
