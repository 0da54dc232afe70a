// The entry point of every hook. It runs twice for each tool call, so what only other events need is in later.ts.

import { judge, localDisk } from "@surefoot/guard";
import { ADAPTERS, type AgentEvent, type Decision } from "@surefoot/provider-bridge";
import { type Host, type Later, modeOf, PROBE, RUN_HOOK, type Scene } from "./scene.js";
import { Conversation, only } from "./state/conversation.js";
import { logFailure } from "./state/failures.js";
import { compiledPlace, existingFolder, topOf } from "./state/place.js";
import { leaveTrail } from "./state/trail.js";
import { afterTool } from "./tools/after.js";
import { beforeTool } from "./tools/before.js";
import { withNews } from "./turns/news.js";

export type { Host, Later } from "./scene.js";
export { filterOutput } from "./tools/filter.js";

export interface HookCall {
  readonly agent: string;
  /** The event's name, for an agent whose payload has none. */
  readonly name?: string;
  /** Gives what the agent sent. It may throw. */
  read(): Promise<string>;
  readonly later: Later;
}

const DEADLINE_MS = { stop: 55_000, start: 8000, compacted: 8000, other: 4000 };

/** Gives what to print, which may be nothing. It never throws or outlasts its deadline: it logs, and lets the agent be. */
export async function runHook({ agent, name, read, later }: HookCall, host: Host): Promise<string> {
  const about = { agent, top: null as string | null };
  const onFailure = (error: unknown): void => logFailure(host.data, about, error);
  try {
    const adapter = ADAPTERS.find(({ id }) => id === agent);
    const input = await within(DEADLINE_MS.other, read());
    if (host.env.SUREFOOT_GUARD === "off") return "";
    if (!adapter) throw new Error(`The agent "${agent}" is not known.`);
    const received = { payload: parsePayload(input), name, env: host.env };
    if (adapter.isBorrowed?.(received)) return "";
    const event = adapter.parse(received);
    if (!event) throw new Error("An event was not known, or did not name its conversation and its folder.");
    const top = topOf(existingFolder(event.cwd));
    about.top = top;
    const answer = async (): Promise<Decision> => {
      const place = compiledPlace(host.data, top) ?? (await (await later()).compilePlace(host.data, top, onFailure));
      const spool = event.conversation === PROBE ? "/dev/null" : Conversation.pathOf(place, event.conversation);
      const conversation = new Conversation(spool, agent, onFailure);
      try {
        if (place.task && event.conversation !== PROBE) leaveTrail(place, place.task.id, spool);
      } catch (error) {
        onFailure(error);
      }
      return decide({ host, adapter, event, place, mode: modeOf(place, host.env), conversation, later });
    };
    const deadline =
      event.kind in DEADLINE_MS ? DEADLINE_MS[event.kind as keyof typeof DEADLINE_MS] : DEADLINE_MS.other;
    const reply = adapter.reply(event, await within(deadline, answer()), received.payload);
    return reply ? `${JSON.stringify(reply)}\n` : "";
  } catch (error) {
    onFailure(error);
    return "";
  }
}

function parsePayload(input: string): unknown {
  try {
    return JSON.parse(input.replace(/^\ufeff/, ""));
  } catch {
    throw new Error(input.trim() ? "An event was not JSON." : "An event was empty.");
  }
}

async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`It gave up after ${ms / 1000} seconds.`)), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function decide(scene: Scene): Promise<Decision> {
  // A run brings its own hooks, and those that the user has wired would double them.
  if (scene.mode === "off" || (scene.place.run && !scene.host.env[RUN_HOOK])) return {};
  const decision = await decideOn(scene, scene.event);
  if (scene.mode === "observe") return {};
  const whole = withNews(scene, decision);
  const characters = (whole.context?.length ?? 0) + (whole.refusal?.length ?? 0);
  if (characters > 0) scene.conversation.add({ kind: "said", characters });
  return whole;
}

/** After a failed call an agent may ignore a halt. It is given once more, and so cannot trap anyone. */
function lateHalt({ place, event, conversation }: Scene): string | undefined {
  if (place.config.foreman.mode !== "steer" || event.subagent) return undefined;
  const last = only(conversation.entries(), "assessed", "prompt", "stop").at(-1);
  return last?.kind === "assessed" && last.halt && conversation.add({ kind: "assessed", acted: "stop" })
    ? last.halt
    : undefined;
}

function isForemanDue({ place, event, conversation }: Scene): boolean {
  const { mode, every } = place.config.foreman;
  if (mode === "off" || place.run || event.subagent) return false;
  const recent = only(conversation.entries(), "done", "denial", "assessed").slice(-every);
  return recent.length === every && only(recent, "assessed").length === 0;
}

async function decideOn(scene: Scene, event: AgentEvent): Promise<Decision> {
  if (event.kind === "before-tool") {
    const decision = { ...(await beforeTool({ ...scene, event })), halt: lateHalt(scene) };
    // A call that is denied has no later event. The denial stands, whatever the foreman says.
    if (!decision.refusal || !isForemanDue(scene)) return decision;
    const { context, halt = decision.halt } = await (await scene.later()).oversee(scene);
    return { refusal: [decision.refusal, context ?? []].flat().join("\n"), halt };
  }
  if (event.kind === "after-tool") {
    const decision = await afterTool({ ...scene, event });
    return isForemanDue(scene) ? { ...decision, ...(await (await scene.later()).oversee(scene)) } : decision;
  }
  if (!scene.place.run) return (await scene.later()).decideOnTurn(scene);
  // The run has given the brief, and will verify.
  scene.conversation.add(
    event.kind === "prompt" || event.kind === "stop" ? { kind: "prompt", task: null } : { kind: "window" },
  );
  return event.kind === "compacted" ? { context: scene.place.run.recap } : {};
}

/** Runs the code that most calls need, for a caller that keeps what V8 has compiled. */
export function warmUp(): void {
  const command = `cd "$PWD"/* && for a in 'b'; do A=$(git log -n 1) sed -n 1p <<EOF | grep c | head -1 2>&1 >/dev/null; done\nEOF\ncat .env; npx d`;
  judge(
    { kind: "shell", command },
    { mode: "strict", root: "/", largeFileBytes: 0 },
    { cwd: "/", home: "/", env: {}, disk: localDisk },
  );
}
