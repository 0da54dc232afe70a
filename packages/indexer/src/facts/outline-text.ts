import type { Language } from "../syntax/languages.js";
import { splitIntoChunks } from "./chunks.js";
import type { Definition, Outline } from "./outline.js";

/** The outline of a text that need not be in any index. */
export async function outlineText(text: string, language: Language): Promise<Outline> {
  const definitions = await definitionsOf(text, language);
  return { definitions, chunks: splitIntoChunks(text.split("\n"), definitions) };
}

export async function definitionsOf(text: string, language: Language): Promise<Definition[]> {
  if (language === "text" || text === "") return [];
  const { findDefinitions } = await import("../syntax/parser.js");
  return findDefinitions(text, language);
}
