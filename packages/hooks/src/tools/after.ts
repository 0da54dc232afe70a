import { footprintOf, outputKind } from "@surefoot/guard";
import type { Decision } from "@surefoot/provider-bridge";
import { stepOf, summaryOf } from "@surefoot/usage/steps";
import type { Scene } from "../scene.js";
import { deedOf, readKey } from "./deeds.js";
import { matchersOf, surroundingsOf } from "./policy.js";
import { shorten } from "./shorten.js";

/** An agent may show only a preview of long output. A digest of up to this size is worth more than that. */
const DIGEST = 9000;
/** A result that is replaced by an error may stop the model's script, so it has to save a good deal. */
const WORTH_AN_ERROR = 4000;

export async function afterTool(scene: Scene<"after-tool">): Promise<Decision> {
  const { host, adapter, event, place, mode, conversation } = scene;
  const { call, output, failed } = event;
  const footprint = footprintOf(call, surroundingsOf(call, event.cwd, place, host, await matchersOf(place)));
  const [file, other] = footprint.shown;
  const read = !failed && !other && file?.kind === "file" && file.exact ? readKey(scene, file.path, file.part) : null;
  const background = call.kind === "shell" && Boolean(call.background);
  // Where the hook is not shown what was read, the state of the file stands for it.
  const step = stepOf(call, footprint, place.root, failed, output?.text ?? event.error ?? read ?? "");
  // Children that each run the same command are not going round in circles.
  const key = step.key && step.key + (event.subagent ?? "");
  conversation.add({ kind: "done", ...deedOf(scene, footprint), background, read, step: { ...step, key } });

  const { replaceOutput } = adapter.can;
  const kind = outputKind(call, footprint);
  if (call.kind !== "shell" || !output || kind === "verbatim" || replaceOutput === "no" || background) return {};
  const least = replaceOutput === "as-error" ? WORTH_AN_ERROR : 1;
  if (output.text.length < least) return {};
  const whole = output.whole();
  const short = shorten(whole, { listing: kind === "listing", beside: conversation.path, saves: mode !== "observe" });
  const wasPreview = whole.length > output.text.length * 2 && replaceOutput === "yes";
  if (!short || !(short.length <= output.text.length - least || (wasPreview && short.length <= DIGEST))) return {};
  conversation.add({
    kind: "sieve",
    what: summaryOf(call),
    before: output.text.length,
    after: short.length,
    enforced: mode !== "observe",
  });
  return { output: replaceOutput === "as-error" ? `The command ran. This is its output, shortened:\n${short}` : short };
}
