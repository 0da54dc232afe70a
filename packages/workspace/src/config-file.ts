import { readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { decodeText, SurefootError } from "@surefoot/common";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type * as z from "zod/mini";
import type { Config } from "./config.js";
import { jsonSchema, schema } from "./config-schema.js";

const MAX_BYTES = 256 * 1024;

type Shape = z.core.JSONSchema.JSONSchema;
/** Throws an error about the place `offset` characters into the file. */
type Refuse = (offset: number | undefined, message: string, hint: string) => never;

export function readConfigFile(root: string, file: string): Config {
  const lineCounter = new LineCounter();
  const refuse: Refuse = (offset, message, hint) => {
    const where = offset === undefined ? file : `${file}, line ${lineCounter.linePos(offset).line}`;
    throw new SurefootError("BAD_CONFIG", `${where}: ${message}`, { hint });
  };
  const text = readInside(root, file).replace(/\r\n?/g, "\n");
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [broken] = document.errors;
  if (broken) refuse(broken.pos[0], `${broken.message}.`, SYNTAX_HINT);
  respell(document.contents, jsonSchema(), "", refuse);

  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (error) {
    refuse(undefined, `${(error as Error).message}.`, SYNTAX_HINT);
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path = [], message } = result.error.issues[0] ?? {};
  const node = document.getIn(path, true);
  const hint = "`surefoot config schema` describes every setting.";
  return refuse(isNode(node) ? node.range?.[0] : undefined, `${path.join(".") || "the file"} ${message}.`, hint);
}

const SYNTAX_HINT = 'Indent with spaces, and put quotes around a pattern that starts with * or !, as in "*.snap".';

function readInside(root: string, file: string): string {
  try {
    const path = realpathSync.native(join(root, file));
    const stats = statSync(path);
    if (!path.startsWith(root + sep)) throw new Error("it links to a file outside the repository");
    if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error("it is not a file of at most 256 KiB");
    return decodeText(readFileSync(path));
  } catch (cause) {
    throw new SurefootError("BAD_CONFIG", `Cannot read ${file}: ${(cause as Error).message}.`, {
      hint: "Make it an ordinary, readable file, or delete it to use the defaults.",
      cause,
    });
  }
}

const loosely = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

/** Rewrites what has only one meaning (`Max_File_Kilobytes`, `"3000"`, an empty section), and refuses unknown keys. */
function respell(node: unknown, shape: Shape, prefix: string, refuse: Refuse): void {
  if (isScalar(node) && shape.type === "integer" && /^\s*\d+\s*$/.test(String(node.value)))
    node.value = Number(node.value);
  if (isSeq(node) && shape.items) for (const item of node.items) respell(item, shape.items as Shape, prefix, refuse);
  if (isScalar(node) && shape.type === "string" && typeof node.value === "number") node.value = node.source;
  if (!isMap(node) || !shape.properties) return;

  const known = Object.keys(shape.properties);
  const seen = new Set<string>();
  for (const pair of node.items) {
    const offset = isNode(pair.key) ? pair.key.range?.[0] : undefined;
    const key = known.find((name) => loosely(name) === loosely(String(pair.key)));
    if (!key) refuse(offset, `unknown key "${prefix}${pair.key}".`, `The keys here are: ${known.join(", ")}.`);
    if (seen.has(key)) refuse(offset, `"${prefix}${key}" is set twice.`, "Keep one of the two.");
    seen.add(key);
    pair.key = key;
    respell(pair.value, shape.properties[key] as Shape, `${prefix}${key}.`, refuse);
  }
  node.items = node.items.filter(({ value }) => !(isScalar(value) && value.value === null));
}
