import { isDeepStrictEqual } from "node:util";
import { getNodeValue, type Node } from "jsonc-parser";
import type { JsonEntry, Part } from "../adapter.js";
import { LAUNCHER } from "../shared/launcher.js";
import { type Editor, fromBytes, lineEndOf } from "./editor.js";
import { cut, insert, parseJson } from "./json-text.js";

/** Of two properties with one name, the last counts. */
function find(node: Node | undefined, path: readonly string[]): Node | undefined {
  const child = (holder: Node | undefined, key: string): Node | undefined =>
    holder?.type === "object"
      ? holder.children?.findLast(({ children }) => fromBytes(children?.[0]?.value) === key)?.children?.[1]
      : undefined;
  return path.reduce(child, node);
}

const plain = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));
const isOurs = (node: Node): boolean => JSON.stringify(getNodeValue(node)).includes(LAUNCHER);
const itemsOf = (node: Node | undefined): Node[] => (node?.type === "array" ? (node.children ?? []) : []);

export function jsonEditor({ entries, required = {} }: Part & { format: "json" }): Editor {
  /** Hooks are looked for under every event, since an earlier release may have used others. */
  const ours = (text: string): Node[] => {
    const root = parseJson(text);
    const lists = new Set(entries.flatMap(({ at, isItem }) => (isItem && find(root, at.slice(0, -1))) || []));
    const items = [...lists].flatMap(({ children = [] }) => children.flatMap((event) => itemsOf(event.children?.[1])));
    return [...items, ...entries.flatMap(({ at, isItem }) => (!isItem && find(root, at)) || [])].filter(isOurs);
  };
  return {
    state(text) {
      const found = ours(text);
      if (found.length === 0) return "absent";
      const holders = found.map(({ parent }) => parent);
      if (new Set(holders).size < holders.length) return "doubled";
      const root = parseJson(text);
      const isThere = ({ at, value, isItem }: JsonEntry): boolean =>
        isItem
          ? itemsOf(find(root, at)).some((node) => isDeepStrictEqual(plain(node), value))
          : Object.entries(Object(value)).every(([key, own]) => {
              const node = find(root, [...at, key]);
              return node && isDeepStrictEqual(plain(node), own);
            });
      return found.length === entries.length && entries.every(isThere) ? "current" : "outdated";
    },
    add(text) {
      const eol = lineEndOf(text);
      const start = parseJson(text) ? text : `${text}${/(^|\n)$/.test(text) ? "" : eol}{}${eol}`;
      const missing = Object.entries(required).filter(([key]) => !find(parseJson(start), [key]));
      return [...missing.map(([key, value]) => ({ at: [key], value })), ...entries].reduce(addEntry, start);
    },
    remove(text) {
      let rest = text;
      for (let [node] = ours(rest); node; [node] = ours(rest)) rest = cut(rest, widest(node));
      const root = parseJson(rest);
      const isEmpty = rest !== text && root && [{}, required].some((empty) => isDeepStrictEqual(plain(root), empty));
      return isEmpty && !rest.includes("/") ? "" : rest;
    },
  };
}

function addEntry(text: string, { at, value, isItem }: JsonEntry): string {
  const root = parseJson(text);
  const depth = at.findLastIndex((_, index) => find(root, at.slice(0, index + 1))) + 1;
  const holder = find(root, at.slice(0, depth));
  const [key = null, ...inner] = at.slice(depth);
  const name = at.slice(0, depth).join(".");
  if (key === null && !isItem) throw new Error(`it has a ${name} of its own`);
  if (holder?.type !== (key === null ? "array" : "object"))
    throw new Error(`its ${name} is not ${key === null ? "a list" : "an object"}`);
  if (key === null) return insert(text, holder, null, value);
  return insert(
    text,
    holder,
    key,
    inner.reduceRight((held, outer) => ({ [outer]: held }), isItem ? [value] : value),
  );
}

/** What goes with an entry: each holder that it alone fills. From a group that has another tool's hook too, only ours goes. */
function widest(entry: Node): Node {
  const group = itemsOf(find(entry, ["hooks"]));
  let node = (group.length > 1 && group.find(isOurs)) || entry;
  for (;;) {
    if (node.parent?.type === "property") node = node.parent;
    const holder = node.parent;
    if (!holder?.parent || holder.children?.length !== 1) return node;
    node = holder;
  }
}
