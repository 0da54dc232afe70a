import { SurefootError } from "@surefoot/common";
import { type Backend, jev, openAICompatible } from "@surefoot/judgment";
import type { Host } from "../../scene.js";

/** The model that the environment names, if it names one. Throws `BAD_JUDGE`. */
export function judgeOf(env: Host["env"]): Backend | null {
  const [named = "", model] = [env.SUREFOOT_JUDGE?.trim(), env.SUREFOOT_JUDGE_MODEL?.trim() || undefined];
  if (/^(off)?$/i.test(named)) return null;
  if (named.toLowerCase() === "jev")
    return jev({ apiKey: env.TYPESAFE_API_KEY?.trim() ?? "", url: env.TYPESAFE_BASE_URL || undefined, model });
  const url = URL.parse(named);
  // It is written to the log, so it may hold no key.
  if (model && url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search)
    return openAICompatible({ url: named, model, apiKey: env.SUREFOOT_JUDGE_KEY });
  throw new SurefootError("BAD_JUDGE", "SUREFOOT_JUDGE must be jev, or a plain URL with a SUREFOOT_JUDGE_MODEL.", {
    hint: "For example: SUREFOOT_JUDGE=http://localhost:8080/v1 SUREFOOT_JUDGE_MODEL=qwen3. A key goes in SUREFOOT_JUDGE_KEY.",
  });
}
