import type { Redirection } from "unbash";
import { type Content, textOf } from "../content.js";
import type { Shell } from "./shell.js";
import { type Substitute, valueOfParts, valueOfWord } from "./words.js";

/** Runs `body` with its input and output redirected, and gives what is left on the standard output. */
export function redirected(
  redirects: readonly Redirection[],
  { shell, stdin, substitute }: { shell: Shell; stdin: readonly Content[]; substitute: Substitute },
  body: (stdin: readonly Content[]) => readonly Content[],
): readonly Content[] {
  let input = stdin;
  let output: { target: string; how: "patch" | "replace" } | undefined;
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") {
      const { parts, text } = redirect.body;
      const isPlain = redirect.delimiter?.quoted || !parts;
      const value = isPlain ? { text, carries: [] } : valueOfParts(parts, shell, substitute);
      input = [{ kind: "verbatim", text: value.text }, ...value.carries];
      continue;
    }
    if (!redirect.target) continue;
    const { text, carries } = valueOfWord(redirect.target, shell, substitute);
    const { operator, descriptor } = redirect;
    const isCopy = operator.endsWith("&") && /^[\d-]+$/.test(text);
    const number = descriptor?.type === "FileDescriptor" ? descriptor.value : undefined;
    const how = operator.endsWith(">>") ? "patch" : "replace";
    if (operator === "<<<") input = [{ kind: "verbatim", text }, ...carries];
    else if (operator.startsWith("<")) input = isCopy || number ? input : shell.read(text);
    else if ((number ?? 1) === 1) output = { target: isCopy ? "/dev/stderr" : text, how };
    else if (!isCopy) shell.write(text, { how });
  }
  const printed = body(input);
  if (!output) return printed;
  shell.write(output.target, { how: output.how, added: textOf(printed) }, printed);
  return [];
}
