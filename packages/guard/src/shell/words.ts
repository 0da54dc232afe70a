// What a shell would make of a word.
import type { ParsedScript, Word, WordPart } from "unbash";
import type { Content } from "../content.js";
import { expandGlob, UNKNOWN } from "../paths.js";
import type { Shell, Value } from "./shell.js";

/** Follows a substitution's script, and gives what it prints. */
export type Substitute = (script: ParsedScript) => readonly Content[];

const MAX_TEXT = 100_000;
const OPAQUE: Value = { text: UNKNOWN, carries: [] };

export function valueOfParts(parts: readonly WordPart[], shell: Shell, substitute: Substitute): Value {
  const values = parts.map((part) => valueOfPart(part, shell, substitute));
  return {
    text: values
      .map(({ text }) => text)
      .join("")
      .slice(0, MAX_TEXT),
    carries: [...new Set(values.flatMap(({ carries }) => carries))],
  };
}

export function valueOfWord(word: Word, shell: Shell, substitute: Substitute): Value {
  const { text, carries } = word.parts
    ? valueOfParts(word.parts, shell, substitute)
    : { text: word.value, carries: [] };
  return { text: /^~(\/|$)/.test(word.text) ? shell.around.home + text.slice(1) : text, carries };
}

/** The arguments that a word becomes, after braces, splitting and globs. */
export function fieldsOf(word: Word, shell: Shell, substitute: Substitute): { fields: string[] } & Value {
  const value = valueOfWord(word, shell, substitute);
  const has = (type: WordPart["type"]): boolean => word.parts?.some((part) => part.type === type) ?? false;
  const isSplit = word.parts?.length === 1 && (has("SimpleExpansion") || has("ParameterExpansion"));
  const [, before, choices, after] = (has("BraceExpansion") && /^([^{]*)\{([^{}]*)\}(.*)$/s.exec(value.text)) || [];
  const words = isSplit
    ? value.text.split(/\s+/).filter(Boolean)
    : (choices?.split(",").map((choice) => before + choice + after) ?? [value.text]);
  const fields = has("Glob") ? words.flatMap((one) => expandGlob(one, shell.cwd, shell.around.disk)) : words;
  return { ...value, fields };
}

function valueOfPart(part: WordPart, shell: Shell, substitute: Substitute): Value {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return { text: part.value, carries: [] };
    case "Glob":
    case "BraceExpansion":
      return { text: part.text, carries: [] };
    case "DoubleQuoted":
    case "LocaleString":
      return valueOfParts(part.parts, shell, substitute);
    case "SimpleExpansion":
      return shell.variable(part.text.slice(1));
    case "ParameterExpansion": {
      const { prefix, operation } = part;
      const value = shell.variable(part.parameter);
      // These are the usual ways to see that a secret is set without showing it.
      if (prefix || operation?.type === "Slice" || operation?.operator.endsWith("+")) return OPAQUE;
      return operation || part.index ? { ...value, text: UNKNOWN } : value;
    }
    case "CommandExpansion":
      return { text: UNKNOWN, carries: part.script ? substitute(part.script) : [] };
    case "ProcessSubstitution": {
      const path = `/dev/fd/${63 + shell.trace.steps++}`;
      shell.trace.stored.set(path, part.script ? substitute(part.script) : []);
      return { text: path, carries: [] };
    }
    default:
      return OPAQUE;
  }
}
