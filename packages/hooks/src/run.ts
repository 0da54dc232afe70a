// The guard, for a worker that a run has started.
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { ToolCall } from "@surefoot/common";
import { shellWord } from "@surefoot/common/internal";
import { judge } from "@surefoot/guard";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import { type Host, modeOf, RUN_HOOK } from "./scene.js";
import { Conversation, type Entry, newestSpool, only, spoolsOf } from "./state/conversation.js";
import { readLines } from "./state/files.js";
import { PLACE_FORMAT, type Place, placePath } from "./state/place.js";
import { denialText } from "./tools/before.js";
import { matchersOf, policyOf, surroundingsOf } from "./tools/policy.js";
import { launcherText } from "./wiring/launcher.js";

export type { Host } from "./scene.js";

/** `skipped`: the agent did work that no hook saw. `off`: the user has turned the guard off. */
export type Hooks = "fired" | "skipped" | "off";

export interface Watch {
  /** What the agent's hooks should call. */
  readonly program: string;
  /** For a worker that has no hooks: why a call may not go ahead, whatever the guard's mode. */
  objection(call: ToolCall): Promise<string | undefined>;
  hooks(madeCalls: boolean): Hooks;
  /** Has the hooks pass a message on after the next tool call. `false` if they have not been heard from. */
  tell(text: string): boolean;
}

/**
 * Fixes the policy for a folder until `stopWatching`, so that the worker's edits to the config change nothing, and its
 * hooks need no journal.
 */
export function startWatching(host: Host, given: Omit<Place, "format" | "stamps">, scratch: string): Watch {
  const place: Place = { ...given, format: PLACE_FORMAT, stamps: {} };
  const [program, since] = [join(scratch, "hook"), Date.now()];
  writeWhole(placePath(host.data, place.root), JSON.stringify(place));
  writeWhole(program, launcherText(host, `export ${RUN_HOOK}=1 SUREFOOT_DATA=${shellWord(host.data)}`), {
    mode: 0o700,
  });
  return {
    program,
    async objection(call) {
      const matchers = await matchersOf(place);
      const { denial } = judge(
        call,
        policyOf(place, host, matchers, false),
        surroundingsOf(call, place.root, place, host, matchers),
      );
      return denial ? denialText(denial) : undefined;
    },
    tell(text) {
      const spool = modeOf(place, host.env) === "observe" ? undefined : newestSpool(place);
      return spool !== undefined && new Conversation(spool, "", () => {}).add({ kind: "message", text });
    },
    hooks(madeCalls) {
      if (modeOf(place, host.env) === "off") return "off";
      const entries = spoolsOf(place, place.root)
        .flatMap((path) => readLines<Entry>(path))
        .filter(({ at }) => at >= since);
      return (madeCalls ? only(entries, "call", "denial") : entries).length > 0 ? "fired" : "skipped";
    },
  };
}

export function stopWatching({ data }: Host, root: string): void {
  rmSync(placePath(data, root), { force: true });
}
