import type { Source } from "./source.js";
import type { Spot } from "./spots.js";

/** Every rule needs one of these, and the rules take many times longer to run. */
const SUSPECT = /\d(?<=[\w+/=-]{12})(?=[\w+/=-]{3})[\w+/=-]*|PRIVATE KEY-|:\/\/[^\s/:]+:[^\s/@]+@/g;
const MADE_UP =
  /example|localhost|127\.0\.0\.1|[{<$%*]|user(name)?:pass|:(password|secret|pass|pwd)@|x{6}|123456|abcdef|fake|dummy/i;
/** Tests and docs are full of made-up keys and URLs of these kinds. */
const COMMONLY_FAKED = /privatekey|basicauth|database/;

/** By secretlint's recommended rules. What they found goes no further than this function. */
export async function secretsIn(source: Source): Promise<Spot[]> {
  const { text, file } = source;
  const lines = new Map<number, string>();
  for (const { 0: found, index } of text.matchAll(SUSPECT)) {
    const line = /^\d/.test(found) && lines.has(source.lineAt(index)) ? "" : source.textAt(index).slice(0, 4000);
    if (line && /[a-z]/i.test(line))
      lines.set(source.lineAt(index), found === "PRIVATE KEY-" && line.includes("-BEGIN") ? keyAt(text, index) : line);
  }
  if (lines.size === 0) return [];
  const [{ lintSource }, { creator }] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  const { messages } = await lintSource({
    source: { content: [...lines.values()].join("\n"), filePath: file.path, contentType: "text" },
    options: { config: { rules: [{ id: "preset", rule: creator }] }, maskSecrets: true },
  });
  const places = [...lines].flatMap(([line, own]) => own.split("\n").map(() => ({ line, own })));
  const spots = messages.flatMap(({ ruleId, messageId, loc }): Spot[] => {
    const { line = 1, own = "" } = places[loc.start.line - 1] ?? {};
    const isMadeUp =
      /test|example/.test(file.role) || (!own.includes("PRIVATE") && (file.role === "docs" || MADE_UP.test(own)));
    if (COMMONLY_FAKED.test(ruleId) && isMadeUp) return [];
    return [{ rule: "secret", line, message: `This looks like a credential (${messageId}).`, anchor: messageId }];
  });
  return [...new Map(spots.map((spot) => [spot.line, spot])).values()];
}

function keyAt(text: string, index: number): string {
  const key = text.slice(text.lastIndexOf("\n", index) + 1, index + 8000);
  return /^[\s\S]*?-END [A-Z ]*PRIVATE KEY[A-Z ]*-+/.exec(key)?.[0] ?? "";
}
