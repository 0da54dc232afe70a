import { SurefootError } from "@surefoot/common";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import * as z from "zod/mini";

type Shape = z.core.JSONSchema.JSONSchema;
/** Throws an error about the place `offset` characters into the file. */
type Refuse = (offset: number | undefined, message: string, hint: string) => never;

export interface YamlFile<T> {
  /** As errors should name it. */
  readonly name: string;
  readonly schema: z.ZodMiniType<T>;
  readonly code: string;
  /** For a value of the wrong kind. */
  readonly hint: string;
}

const SYNTAX_HINT = 'Indent with spaces, and put quotes around a pattern that starts with * or !, as in "*.snap".';

/** Reads YAML that a person wrote. An error names the line and the key. */
export function parseYamlFile<T>(text: string, { name, schema, code, hint }: YamlFile<T>): T {
  const lineCounter = new LineCounter();
  const refuse: Refuse = (offset, message, hint) => {
    const where = offset === undefined ? name : `${name}, line ${lineCounter.linePos(offset).line}`;
    throw new SurefootError(code, `${where}: ${message}`, { hint });
  };
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), { lineCounter, prettyErrors: false });
  const [broken] = document.errors;
  if (broken) refuse(broken.pos[0], `${broken.message}.`, SYNTAX_HINT);
  respell(document.contents, z.toJSONSchema(schema, { io: "input" }), "", refuse);

  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (error) {
    refuse(undefined, `${(error as Error).message}.`, SYNTAX_HINT);
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path = [], message } = result.error.issues[0] ?? {};
  const node = document.getIn(path, true) ?? document.getIn(path.slice(0, -1), true);
  return refuse(isNode(node) ? node.range?.[0] : undefined, `${path.join(".") || "the file"} ${message}.`, hint);
}

const loosely = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

/** Rewrites what has only one meaning (`Max_File_Kilobytes`, `"3000"`, an empty section), and refuses unknown keys. */
function respell(node: unknown, shape: Shape, prefix: string, refuse: Refuse): void {
  for (const choice of shape.anyOf ?? []) respell(node, choice, prefix, refuse);
  if (isScalar(node)) {
    if (shape.type === "integer" && /^\s*\d+\s*$/.test(String(node.value))) node.value = Number(node.value);
    if (shape.type === "number" && /^\s*\d+(\.\d+)?\s*$/.test(String(node.value))) node.value = Number(node.value);
    if (shape.type === "string" && /number|boolean/.test(typeof node.value)) node.value = node.source;
    node.value = shape.enum?.find((word) => loosely(String(word)) === loosely(String(node.value))) ?? node.value;
  }
  if (isSeq(node) && shape.items) for (const item of node.items) respell(item, shape.items as Shape, prefix, refuse);
  if (!isMap(node)) return;
  if (!shape.properties) {
    for (const { value } of node.items) respell(value, Object(shape.additionalProperties), prefix, refuse);
    return;
  }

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
