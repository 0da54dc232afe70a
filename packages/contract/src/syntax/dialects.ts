// How each language's tests and assertions are spelled.
import type { Language } from "@surefoot/indexer";
import type { SyntaxNode } from "@surefoot/indexer/internal";
import { ancestors, field, outermost, parts } from "./nodes.js";

export interface TestNode {
  readonly name: string;
  readonly body: SyntaxNode;
  /** Decorators, attributes, modifiers and options. */
  readonly marks: string;
}

export interface Dialect {
  testAt(node: SyntaxNode): TestNode | undefined;
  /** The name of the group of tests that a node opens, if it opens one. */
  groupAt(node: SyntaxNode): string | undefined;
  /** The part of a node that says what must hold, if it is an assertion. */
  assertionAt(node: SyntaxNode): SyntaxNode | undefined;
}

/** Also helpers whose names say that they assert. */
const ASSERTING = /^(?:[\w$]+\.)*_?(?:assert|expect|verify|check|require\.|should|must[A-Z]|fail\b|raises\b|warns\b)/;

const calls = (type: string, pattern: RegExp) => (node: SyntaxNode) =>
  node.type === type && pattern.test(node.text.split("(", 1)[0] ?? "") ? node : undefined;

function titledCall(node: SyntaxNode, callee: RegExp): TestNode | undefined {
  const called = node.type === "call_expression" ? (field(node, "function")?.text ?? "") : "";
  if (!callee.test(called)) return undefined;
  const [title, ...rest] = parts(field(node, "arguments"));
  const callback = rest.find(({ type }) => /function/.test(type));
  const body = field(callback, "body");
  if (!title || !body) return undefined;
  const options = rest.filter(({ type }) => type === "object").map(({ text }) => text);
  return {
    name: /string/.test(title.type) ? title.text.slice(1, -1) : title.text,
    body,
    marks: [called.split(/[(`]/, 1)[0], ...options].join(" "),
  };
}

const javascript: Dialect = {
  testAt: (node) => titledCall(node, /^(?:[xf]?it|x?test|specify|t\.test)(?:$|\.(?!describe|extend|step))/),
  groupAt: (node) => titledCall(node, /^(?:[xf]?describe|suite|context|test\.describe)(?:$|\.)/)?.name,
  assertionAt: (node) =>
    (node.type === "call_expression" && /^[\w.]+\.should\b/.test(node.text) ? node : undefined) ??
    calls("call_expression", ASSERTING)(node) ??
    calls(
      "call_expression",
      /^(?:t\.(?!test|log|plan|end|mock|diagnostic|after|before|teardown|skip)\w+|(?:deep|not|strict)\w*Equal|equal|throws|rejects|ok)$/,
    )(node) ??
    (node.type === "expression_statement" &&
    parts(node)[0]?.type === "member_expression" &&
    /^(?:expect\(|[^\n;{]*\.should\b)/.test(node.text)
      ? node
      : undefined),
};

const python: Dialect = {
  testAt(node) {
    const [name, body] = [field(node, "name")?.text, field(node, "body")];
    if (node.type !== "function_definition" || !name?.startsWith("test") || !body) return undefined;
    const decorators = node.parent?.children.filter(({ type }) => type === "decorator") ?? [];
    return { name, body, marks: decorators.map(({ text }) => text.split("(", 1)[0]).join(" ") };
  },
  groupAt: (node) => (node.type === "class_definition" ? field(node, "name")?.text : undefined),
  assertionAt: (node) => (node.type === "assert_statement" ? parts(node)[0] : calls("call", ASSERTING)(node)),
};

const go: Dialect = {
  testAt(node) {
    const [name = "", body] = [field(node, "name")?.text, field(node, "body")];
    const isTest = /^(function|method)_declaration$/.test(node.type) && /^(Test(?!Main$)|Example|Fuzz)/.test(name);
    return isTest && body ? { name, body, marks: "" } : undefined;
  },
  groupAt: () => undefined,
  assertionAt(node) {
    const fails = calls("call_expression", /^\w+\.(Errorf|Fatalf?|Fail(Now)?)$|^(t|tt|tb)\.Error$|^panic$/);
    if (node.type !== "if_statement") return fails(node) ?? calls("call_expression", ASSERTING)(node);
    const own = outermost(
      field(node, "consequence") ?? node,
      (inner) => Boolean(fails(inner)) || inner.type === "if_statement",
    );
    return own.some(fails) ? field(node, "condition") : undefined;
  },
};

/** Rust's attributes are the siblings before an item. */
export function attributesOf(item: SyntaxNode): SyntaxNode[] {
  const before = item.parent?.children.slice(0, item.parent.children.indexOf(item)) ?? [];
  const run = before.slice(
    before.findLastIndex(({ type }) => !/attribute_item|comment/.test(type) || type.startsWith("inner")) + 1,
  );
  return run.filter(({ type }) => type === "attribute_item");
}

const rust: Dialect = {
  testAt(node) {
    const [name, body] = [field(node, "name")?.text, field(node, "body")];
    if (node.type !== "function_item" || !name || !body) return undefined;
    const marks = attributesOf(node)
      .map(({ text }) => text)
      .join(" ");
    return /#\[(\w+::)*(test|rstest|test_case)\b/.test(marks) ? { name, body, marks } : undefined;
  },
  groupAt: (node) => (node.type === "mod_item" ? field(node, "name")?.text : undefined),
  assertionAt: (node) =>
    calls("macro_invocation", /^(\w+::)*((debug_|prop_)?assert|panic)/)(node) ??
    calls("call_expression", ASSERTING)(node),
};

const java: Dialect = {
  testAt(node) {
    const [name, body] = [field(node, "name")?.text, field(node, "body")];
    const marks = node.children.find(({ type }) => type === "modifiers")?.text ?? "";
    return node.type === "method_declaration" && name && body && /@\w*Test\b/.test(marks)
      ? { name, body, marks }
      : undefined;
  },
  groupAt: (node) => (node.type === "class_declaration" ? field(node, "name")?.text : undefined),
  assertionAt: (node) => (node.type === "assert_statement" ? node : calls("method_invocation", ASSERTING)(node)),
};

export const DIALECTS: Partial<Record<Language, Dialect>> = {
  javascript,
  typescript: javascript,
  tsx: javascript,
  python,
  go,
  rust,
  java,
};

export function groupsAround(node: SyntaxNode, dialect: Dialect): string[] {
  return ancestors(node)
    .flatMap((above) => dialect.groupAt(above) ?? dialect.testAt(above)?.name ?? [])
    .reverse();
}
