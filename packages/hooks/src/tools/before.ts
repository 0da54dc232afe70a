import { printable } from "@surefoot/common";
import { shellWord } from "@surefoot/common/internal";
import { type Denial, judge } from "@surefoot/guard";
import { isCheck } from "@surefoot/guard/internal";
import type { Decision } from "@surefoot/provider-bridge";
import { summaryOf } from "@surefoot/usage/steps";
import type { Scene } from "../scene.js";
import { only } from "../state/conversation.js";
import { deedOf, isInWindow, readKey } from "./deeds.js";
import { fromRoot, matchersOf, policyOf, surroundingsOf } from "./policy.js";

export async function beforeTool(scene: Scene<"before-tool">): Promise<Decision> {
  const { host, adapter, event, place, mode, conversation } = scene;
  const { call } = event;
  let read: string | null = null;
  const wasRead = (path: string, part: string | null): boolean => {
    read = readKey(scene, path, part);
    return adapter.can.tracksWindow && isInWindow(conversation.entries(), read, fromRoot(place, path));
  };
  const matchers = await matchersOf(place);
  const policy = Object.assign(policyOf(place, host, matchers, mode === "strict"), {
    wasRead,
    spellRead: adapter.spellRead,
  });
  const { denial, footprint } = judge(call, policy, surroundingsOf(call, event.cwd, place, host, matchers));
  const what = summaryOf(call);
  if (denial) {
    const enforced = mode !== "observe";
    const isRecorded = conversation.add({
      kind: "denial",
      what,
      rule: denial.rule,
      message: denial.message,
      read,
      bytes: footprint.shown.flatMap((one) => (one.kind === "file" && one.part === null ? one.size : []))[0],
      enforced,
    });
    // The way past a repeat is to ask again, which takes a record of the first time.
    if (enforced && (isRecorded || denial.rule !== "repeat")) return { refusal: await explain(denial, scene) };
  }
  conversation.add({ kind: "call", what, ...deedOf(scene, footprint) });
  if (call.kind !== "shell" || !isCheck(call, footprint) || !event.needsFilter?.()) return {};
  const filter = [...host.self, "--data", host.data, "hook", "--filter", conversation.path].map(shellWord).join(" ");
  return { command: `set -o pipefail; ${call.command.trim()} 2>&1 | ${filter}` };
}

export function denialText({ message, remedy, command }: Denial): string {
  return printable(`${message} ${remedy}${command ? ` \`${command}\`` : ""}`);
}

async function explain(denial: Denial, { conversation, later }: Scene): Promise<string> {
  const text = `Surefoot: ${denialText(denial)}`;
  if (denial.rule !== "large" || !denial.path) return text;
  const task = only(conversation.entries(), "prompt").findLast(({ task }) => task)?.task ?? "";
  const outline = await (await later()).describeLargeFile(denial.path, task);
  return `${text}\n\n${outline}`.trim();
}
