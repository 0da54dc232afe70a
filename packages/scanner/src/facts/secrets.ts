import type { Source } from "./source.js";
import type { Spot } from "./spots.js";

/** Every rule needs one of these, and the rules take many times longer to run. */
const SUSPECT = /\d(?<=[\w+/=-]{12})[\w+/=-]*|PRIVATE KEY-|:\/\/[^\s/:]+:[^\s/@]+@/g;
const MADE_UP =
  /example|localhost|127\.0\.0\.1|[{<$%*]|user(name)?:pass|:(password|secret|pass|pwd)@|x{6}|123456|abcdef|fake|dummy/i;
/** Tests and docs are full of made-up keys and URLs of these kinds. */
const COMMONLY_FAKED = /privatekey|basicauth|database/;

/** Stripe's, GitLab's and Hugging Face's, which only releases of secretlint that need a newer Node know. */
const OTHERS = /\b(?:([sr]k_live)_[A-Za-z0-9]{24}|(glpat)-[\w-]{20}|(hf)_[A-Za-z0-9]{34}\b)/;

/** A line, or a key's block, that could hold a secret. */
export interface Suspect {
  readonly file: Source["file"];
  readonly line: number;
  readonly text: string;
}

export function suspectsIn(source: Source): Suspect[] {
  const suspects: Suspect[] = [];
  for (const { index } of source.text.matchAll(SUSPECT)) {
    const line = source.lineAt(index);
    const own = suspects.at(-1)?.line === line ? "" : source.textAt(index).slice(0, 4000);
    if (!/[a-z]/i.test(own) || own.includes("secretlint-disable")) continue;
    const block =
      own.includes("-BEGIN") &&
      /^.*?-END [A-Z ]*PRIVATE KEY[A-Z ]*-+/s.exec(
        source.text.slice(source.text.lastIndexOf("\n", index) + 1, index + 8000),
      );
    suspects.push({ file: source.file, line, text: block ? block[0] : own });
  }
  return suspects;
}

/**
 * By secretlint's recommended rules, in one call, since its time grows with the square of the calls. A few rules
 * look only at a file of some name, which `path` gives. What they found goes no further than this function.
 */
export async function secretsAmong(
  suspects: readonly Suspect[],
  path = "lines.txt",
): Promise<(Spot & { path: string })[]> {
  if (suspects.length === 0) return [];
  const [{ lintSource }, { creator }] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  const { messages } = await lintSource({
    source: { content: suspects.map(({ text }) => text).join("\n"), filePath: path, contentType: "text" },
    options: { config: { rules: [{ id: "preset", rule: creator }] } },
  });
  const owners = suspects.flatMap((suspect) => suspect.text.split("\n").map(() => suspect));
  const found = new Map<Suspect | undefined, { ruleId: string; messageId: string }>(
    messages.map((message) => [owners[message.loc.start.line - 1], message]),
  );
  for (const suspect of suspects) {
    const [value, ...kind] = OTHERS.exec(suspect.text) ?? [];
    if (value && !MADE_UP.test(value)) found.set(suspect, { ruleId: "", messageId: kind.join("") });
  }
  return [...found].flatMap(([suspect, { ruleId, messageId }]) => {
    if (!suspect) return [];
    const { file, line, text } = suspect;
    const isMadeUp =
      /test|example/.test(file.role) ||
      /(?<!la)tests?\/|localhost/.test(file.path) ||
      (!text.includes("PRIVATE") && (file.role === "docs" || MADE_UP.test(text)));
    if (COMMONLY_FAKED.test(ruleId) && isMadeUp) return [];
    return {
      rule: "secret",
      path: file.path,
      line,
      message: `This looks like a credential (${messageId}).`,
      anchor: messageId,
    };
  });
}
