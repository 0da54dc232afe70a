import { languageOf, type Parsed } from "../syntax/languages.js";

export type DataFormat = "nested" | "flat" | "sql" | "blocks";

/** How the graph reads a file. */
export type ReaderName = Parsed | DataFormat;

const SETTINGS = /(^|[/._-])(config\w*|conf|settings|defaults?|application|appsettings|values|env|compose)[/._-]/i;

/** `undefined` for a file that the graph has no use for. */
export function readerOf(path: string): ReaderName | undefined {
  const language = languageOf(path);
  if (language !== "text") return language;
  if (/\.sql$/i.test(path)) return "sql";
  if (/\.(prisma|graphqls?|gql|proto)$/i.test(path)) return "blocks";
  if (/(^|\/)\.?env\.\w+$/.test(path) && !/\.(ya?ml|json)$/.test(path)) return "flat";
  if (!SETTINGS.test(path) || /(^|\/)(\.|package\.json|[tj]sconfig)/.test(path)) return undefined;
  return /\.(ya?ml|json)$/i.test(path)
    ? "nested"
    : /\.(toml|ini|cfg|conf|properties)$/i.test(path)
      ? "flat"
      : undefined;
}
