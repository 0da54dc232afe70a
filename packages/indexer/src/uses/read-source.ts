import { nestDefinitions } from "../syntax/definitions.js";
import { GRAMMARS } from "../syntax/grammars.js";
import { type Family, familyOf, type Parsed } from "../syntax/languages.js";
import { withTree } from "../syntax/parser.js";
import { plainTree } from "../syntax/plain-tree.js";
import { byName } from "./dialects/by-name.js";
import { go } from "./dialects/go.js";
import { java } from "./dialects/java.js";
import { javascript } from "./dialects/javascript.js";
import { python } from "./dialects/python.js";
import { rust } from "./dialects/rust.js";
import { Drafts } from "./drafts.js";
import { type FileFacts, NO_FACTS } from "./facts.js";
import { finish } from "./finish.js";
import { type Dialect, Reader } from "./reader.js";

const DIALECTS: Partial<Record<Family, Dialect>> = { javascript, python, go, rust, java };

/** What some source code declares and uses. */
export async function readSource(text: string, language: Parsed): Promise<FileFacts> {
  const { rules } = GRAMMARS[language];
  const facts = await withTree(text, language, (tree, isLate) => {
    const nodes = tree.rootNode.descendantsOfType(Object.keys(rules));
    const found = nodes.flatMap((node) => (isLate() ? [] : (rules[node.type]?.(node) ?? [])));
    if (isLate()) return null;
    const reader = new Reader(new Drafts(nestDefinitions(found)), DIALECTS[familyOf(language)] ?? byName);
    reader.walk(plainTree(tree, text, "named"));
    return finish(reader, text);
  });
  return facts ?? { ...NO_FACTS, isUnread: true };
}
