import { outputKind, sieve } from "@surefoot/guard";
import type { Selection } from "../ledger/selection.js";
import { storiesOf } from "./stories.js";

/** As long as a real marker's pointer to the saved output. */
const POINTER = "x".repeat(160);

interface Effect {
  outputs: number;
  shortened: number;
  /** Characters. */
  before: number;
  after: number;
}

/** What the sieve would have done to the tool outputs in old transcripts. Nothing is saved. */
export function replaySieve(
  selection: Selection,
): Effect & { threads: number; programs: (Effect & { program: string })[] } {
  const none = (): Effect => ({ outputs: 0, shortened: 0, before: 0, after: 0 });
  const [all, programs] = [none(), new Map<string, Effect>()];
  const stories = storiesOf(selection, {
    onOutput(call, footprint, text) {
      const kind = call.kind === "shell" && !text.includes("\n[surefoot: ") ? outputKind(call, footprint) : "verbatim";
      const short = kind === "verbatim" ? text : sieve(text, { listing: kind === "listing", save: () => POINTER });
      const program = footprint.runs.find(([name]) => name !== "cd")?.[0] ?? "";
      if (kind !== "verbatim") programs.set(program, programs.get(program) ?? none());
      for (const effect of [all, (kind !== "verbatim" && programs.get(program)) || none()]) {
        effect.outputs++;
        effect.shortened += short.length < text.length ? 1 : 0;
        effect.before += text.length;
        effect.after += Math.min(short.length, text.length);
      }
    },
  });
  let threads = 0;
  for (const _ of stories) threads++;
  const rows = [...programs].flatMap(([program, effect]) => (effect.shortened > 0 ? { program, ...effect } : []));
  return { ...all, threads, programs: rows.sort((a, b) => b.before - b.after - (a.before - a.after)) };
}
