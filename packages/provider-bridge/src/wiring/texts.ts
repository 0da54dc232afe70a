// Parts that are a run of lines.
import { parse } from "smol-toml";
import type { Part } from "../adapter.js";
import { LAUNCHER } from "../shared/launcher.js";
import { field } from "../shared/payload.js";
import { type Editor, fromBytes, lineEndOf } from "./editor.js";

/** `pattern` finds the block, with the blank line that `add` puts before it. */
function blockEditor(block: string, pattern: RegExp, isOurs = (_found: string) => true): Editor {
  return {
    state(text) {
      const [first, second] = (text.match(pattern) ?? []).filter(isOurs);
      if (first === undefined) return "absent";
      return second ? "doubled" : first.replaceAll("\r", "").trim() === block.trim() ? "current" : "outdated";
    },
    add: (text) =>
      text + `${text === "" ? "" : text.endsWith("\n") ? "\n" : "\n\n"}${block}`.replaceAll("\n", lineEndOf(text)),
    remove: (text) => text.replace(pattern, (found) => (isOurs(found) ? "" : found)),
  };
}

/** A block between two comments, in Markdown or in a file whose comments start with `#`. */
export function markedEditor({ text, format }: Part & { text: string }): Editor {
  const [start, end] = ["start", "end"].map((word) =>
    format === "markdown" ? `<!-- surefoot:${word} -->` : `# surefoot:${word}`,
  );
  const pattern = new RegExp(String.raw`(?:(?<=\n)\r?\n)?${start}(?:(?!${start})[\s\S])*?${end}(?:\r?\n)?`, "g");
  return blockEditor(`${start}\n${text}${end}\n`, pattern);
}

export function tomlEditor({ table, text: lines }: Part & { format: "toml" }): Editor {
  const pattern = new RegExp(
    String.raw`(?:(?<=\n)\r?\n)?(?<![^\n])\[${table}\].*(?:\r?\n|$)(?:(?![ \t]*[[#\r\n]).+(?:\r?\n|$))*`,
    "g",
  );
  const editor = blockEditor(`[${table}]\n${lines}`, pattern, (found) => found.includes(LAUNCHER));
  const checked = (text: string, problem: string): string => {
    try {
      parse(fromBytes(text));
      return text;
    } catch (cause) {
      throw new Error(`${problem} (line ${field(cause, "line")})`, { cause });
    }
  };
  return {
    state: (text) => editor.state(checked(text, "it is not valid TOML")),
    add: (text) => checked(editor.add(text), `it has a ${table} of its own, or no room for one`),
    remove: (text) => checked(editor.remove(text), `its ${table} cannot be told apart`),
  };
}

/** A file that is all ours. */
export function wholeEditor({ text: own }: { text: string }): Editor {
  return {
    state: (text) =>
      !text.includes(LAUNCHER) ? "absent" : text.replaceAll("\r\n", "\n") === own ? "current" : "outdated",
    add(text) {
      if (text.trim()) throw new Error("it is someone else's");
      return own;
    },
    remove: (text) => (text.includes(LAUNCHER) ? "" : text),
  };
}
