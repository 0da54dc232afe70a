// For Surefoot's own packages. None of it is a promise.
export { outlineText } from "./facts/outline-text.js";
export { whySkipped } from "./find-file.js";
export { phrases } from "./phrases.js";
export { roleOf, subjectOf } from "./roles.js";
export { sqliteVersion } from "./store/sqlite.js";
export { languageOf } from "./syntax/languages.js";
export { parseSyntax, type SyntaxNode } from "./syntax/plain-tree.js";
export { words } from "./words.js";
