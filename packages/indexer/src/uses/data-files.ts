// What config and schema files declare. They use nothing.
import { redactSecrets } from "@surefoot/common";
import { isMap, isScalar, LineCounter, parseAllDocuments } from "yaml";
import { type Declaration, type FileFacts, NO_FACTS } from "./facts.js";
import { digestOf } from "./finish.js";
import type { DataFormat } from "./readers.js";

/** A larger file is data, and not settings that someone keeps. */
const MAX_SETTINGS_CHARACTERS = 200_000;

type Found = Pick<Declaration, "name" | "kind" | "start"> & { readonly code: string; readonly owner?: Found };

export function readDataFile(text: string, format: DataFormat): FileFacts {
  const isSettings = format === "nested" || format === "flat";
  const found = isSettings && text.length > MAX_SETTINGS_CHARACTERS ? [] : READERS[format](text);
  const places = new Map<Found | undefined, number>(found.map((one, at) => [one, at]));
  const declarations = found.map(({ name, kind, start, code, owner }) => ({
    ...{
      name: redactSecrets(name).slice(0, 200),
      kind,
      start,
      end: start,
      owner: owner?.name ?? null,
      parent: places.get(owner) ?? -1,
    },
    ...{ isExported: true, isTest: false, digest: digestOf(code), signatures: [], value: -1, of: -1, bases: [] },
  }));
  return { ...NO_FACTS, declarations };
}

const READERS: Record<DataFormat, (text: string) => Found[]> = {
  nested: nestedKeys,
  flat: flatKeys,
  sql: sqlTables,
  blocks: schemaBlocks,
};

/** YAML and JSON. A key in capitals is an environment variable, wherever it is nested. */
function nestedKeys(text: string): Found[] {
  const lineCounter = new LineCounter();
  const keysOf = (node: unknown, prefix: string): Found[] =>
    (isMap(node) ? node.items : []).flatMap(({ key, value }) => {
      if (!isScalar(key)) return [];
      const name = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(`${key.value}`) ? `${key.value}` : `${prefix}${key.value}`;
      const own: Found = {
        name,
        kind: "key",
        start: lineCounter.linePos(key.range?.[0] ?? 0).line,
        code: isMap(value) ? "" : String(value),
      };
      return [own, ...keysOf(value, `${name}.`)];
    });
  return parseAllDocuments(text, { lineCounter, uniqueKeys: false, logLevel: "silent" }).flatMap(({ contents }) =>
    keysOf(contents, ""),
  );
}

/** TOML, INI, properties and example `.env` files. Their parsers give no lines. */
function flatKeys(text: string): Found[] {
  let section = "";
  return text.split("\n").flatMap((line, at): Found[] => {
    section = /^\s*\[+([\w.:-]+)\]/.exec(line)?.[1]?.concat(".") ?? section;
    const [, key, code = ""] = /^\s*(?:export\s+)?([A-Za-z_][\w.-]*)\s*[=:](.*)/.exec(line) ?? [];
    return key ? [{ name: section + key, kind: "key", start: at + 1, code }] : [];
  });
}

const NAME = String.raw`(?:\w+\.)?["\x60\[]?(\w+)["\x60\]]?`;
const TABLE = new RegExp(
  String.raw`\b(create|alter)\s+table\s+(?:if\s+(?:not\s+)?exists\s+)?(?:only\s+)?${NAME}([^;]*)`,
  "gi",
);
const COLUMN = /(?:^\s*\(|,)\s*["`[]?([A-Za-z_]\w*)["`\]]?\s+([A-Za-z][^,\n]*)/dg;
const ADDED = /\badd\s+(?:column\s+)?(?:if\s+not\s+exists\s+)?["`[]?(\w+)["`\]]?\s+([^,\n]*)/dgi;
const NO_COLUMN = /^(primary|foreign|unique|check|constraint|key|index|exclude|like)$/i;

function sqlTables(source: string): Found[] {
  const text = source.replace(/--.*/g, "");
  const lineAt = lineFinder(text);
  return [...text.matchAll(TABLE)].flatMap(({ 0: whole, 1: verb = "", 2: name = "", 3: body = "", index }) => {
    const owner: Found = { name, kind: "table", start: lineAt(index), code: "" };
    const columns = [...body.matchAll(/create/i.test(verb) ? COLUMN : ADDED)].flatMap(
      ({ 1: column = "", 2: code = "", indices }): Found[] => {
        const start = lineAt(index + whole.length - body.length + (indices?.[1]?.[0] ?? 0));
        return NO_COLUMN.test(column)
          ? []
          : [{ name: column, kind: "column", start, code: code.replace(/\)\s*$/, ""), owner }];
      },
    );
    return [owner, ...columns];
  });
}

/** Prisma, GraphQL and Protocol Buffers. */
function schemaBlocks(text: string): Found[] {
  const open: (Found | undefined)[] = [];
  return text.split("\n").flatMap((written, at): Found[] => {
    const code = written.replace(/(\/\/|#).*/, "").trim();
    const [, name] = /^(?:extend\s+)?(?:model|type|input|interface|message)\s+(\w+).*\{$/.exec(code) ?? [];
    const owner = open.findLast(Boolean);
    const table: Found | undefined = name ? { name, kind: "table", start: at + 1, code: "" } : undefined;
    if (code.endsWith("{")) open.push(table);
    else if (code.startsWith("}")) open.pop();
    const [, numbered, first] = /(\w+)\s*=\s*\d+\s*[;[]|^([A-Za-z_]\w*)[\s:(][^=;{]*(?:\(.*)?$/.exec(code) ?? [];
    const column = numbered ?? first;
    return table
      ? [table]
      : owner && column
        ? [{ name: column, kind: "column", start: at + 1, code: code.replace(column, ""), owner }]
        : [];
  });
}

/** Gives the line of each of some rising offsets. */
function lineFinder(text: string): (offset: number) => number {
  let [line, end] = [1, text.indexOf("\n")];
  return (offset) => {
    for (; end >= 0 && end < offset; line++) end = text.indexOf("\n", end + 1);
    return line;
  };
}
