import type { Language } from "../syntax/languages.js";
import type { Declarations } from "../syntax/parser.js";
import { splitIntoChunks } from "./chunks.js";
import type { Outline } from "./outline.js";

/** The outline of a text that need not be in any index. */
export async function outlineText(text: string, language: Language): Promise<Outline> {
  const { definitions } = await declarationsOf(text, language);
  return { definitions, chunks: splitIntoChunks(text.split("\n"), definitions) };
}

export async function declarationsOf(text: string, language: Language): Promise<Declarations> {
  if (language === "text" || text === "") return { definitions: [], imports: [] };
  const { findDeclarations } = await import("../syntax/parser.js");
  return findDeclarations(text, language);
}
