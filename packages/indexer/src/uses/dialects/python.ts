import type { SyntaxNode } from "../../syntax/plain-tree.js";
import { readArguments, readKeyPath, readLookup, readRouteMark, stringLiteral, unquoted } from "../literals.js";
import {
  child,
  children,
  type Dialect,
  each,
  endOf,
  type Handler,
  named,
  type Reader,
  returned,
  skip,
  transparent,
} from "../reader.js";
import type { Value } from "../scope.js";

/** Types whose members are those of their first argument, as far as code that uses them shows. */
const WRAPPERS = /(^|\.)(Optional|[Tt]ype|ClassVar|Final|Annotated)$/;
const DOTTED = /^[A-Za-z_]\w*(\.\w+)*$/;

/** Binds each name that is assigned to, and reads whatever else is. */
function bindTarget(target: SyntaxNode | undefined, value: Value, statement: SyntaxNode, reader: Reader): void {
  if (!target) return;
  if (target.type === "identifier") {
    const isShared = reader.scope.bindings.has(`global ${target.text}`);
    if (isShared) named(target, reader);
    else reader.variable(target, value, statement);
  } else if (/^(pattern_list|tuple(_pattern)?|list(_pattern|_splat_pattern)?|as_pattern_target)$/.test(target.type)) {
    const own = target.type === "as_pattern_target" ? value : undefined;
    for (const part of target.children) bindTarget(part, own, statement, reader);
  } else {
    if (child(target, "object")?.text === "self") reader.assignField(child(target, "attribute"), value);
    reader.walk(target);
  }
}

const decoratorsOf = ({ parent }: SyntaxNode): string[] =>
  parent?.type === "decorated_definition"
    ? parent.children.filter(({ type }) => type === "decorator").map(({ text }) => text)
    : [];

const callable: Handler = (node, reader) => {
  const draft = reader.define(child(node, "name"), node.start);
  const decorators = decoratorsOf(node).join();
  const isMethod = reader.scope.kind === "class" && node.type !== "lambda" && !decorators.includes("@staticmethod");
  const isTest = /^test/.test(draft?.name ?? "");
  const takesFixtures = isTest || /\bfixture\b/.test(decorators);
  if (draft && isTest) draft.isTest = true;
  // Defaults and annotations are worked out where the function is defined.
  const parameters = (child(node, "parameters")?.children ?? []).map((parameter) => {
    reader.walk(child(parameter, "value"));
    return { name: firstName(parameter), type: reader.walk(child(parameter, "type")) };
  });
  const result = reader.walk(child(node, "return_type"));
  reader.callable(node, draft, (scope) => {
    for (const [at, { name, type }] of parameters.entries()) {
      const isSelf = isMethod && at === 0;
      const fixture = takesFixtures && name && !isSelf ? reader.mention(name, "fixture", { kind: "calls" }) : undefined;
      reader.local(name, isSelf ? scope.self : (type ?? fixture));
    }
    reader.walk(child(node, "body"));
    return result;
  });
};

function firstName(node: SyntaxNode | undefined): SyntaxNode | undefined {
  return node?.type === "identifier" ? node : node && firstName(node.children[0]);
}

const classDefinition: Handler = (node, reader) => {
  const draft = reader.define(child(node, "name"), endOf(node));
  const bases = child(node, "superclasses");
  if (bases) reader.inherit(draft, "extends", reader.rest(bases));
  reader.scoped("class", (scope) => {
    scope.self = reader.pointTo(node, draft);
    reader.walk(child(node, "body"));
  });
};

const call: Handler = (node, reader) => {
  const [callee, list] = [child(node, "function"), child(node, "arguments")];
  if (callee?.text === "super") return reader.inherited(node);
  const value = reader.called(
    reader.walk(callee),
    list?.type === "argument_list" ? list : { ...node, children: [node] },
  );
  readArguments(reader, node, callee, list);
  if (/^\p{Lu}/u.test(value?.name ?? ""))
    for (const argument of list?.children ?? [])
      if (argument.type === "keyword_argument") reader.member(value, child(argument, "name"));
  const [first] = list?.children ?? [];
  if (/(^|\.)patch$/.test(callee?.text.slice(-8) ?? "") && first?.type === "string")
    spelledName(first, "module", reader);
  return value;
};

/** A dotted name in a string: a forward reference to a type, or what `mock.patch` replaces. */
function spelledName(node: SyntaxNode, head: "name" | "module", reader: Reader): Value {
  const text = unquoted(node);
  if (!DOTTED.test(text)) return undefined;
  const [name = "", ...rest] = text.split(".");
  const start: Value = head === "module" ? reader.module(node, name) : reader.mention(node, "name", { name });
  return rest.reduce<Value>((base, part) => reader.member(base, { ...node, text: part }), start);
}

const generic: Handler = (node, reader) => {
  const [holder, ...rest] = node.children;
  readLookup(reader, holder, rest[0]);
  const own = reader.walk(holder);
  const [first] = rest
    .flatMap((part) => (part.type === "type_parameter" ? part.children : part))
    .map((part) => reader.walk(part));
  if (WRAPPERS.test(holder?.text.slice(-20) ?? "")) return first;
  return node.parent?.type === "type" || node.parent?.field === "superclasses" ? own : undefined;
};

const importFrom: Handler = (node, reader) => {
  const source = child(node, "module_name");
  const module = source && reader.module(source, source.text);
  if (module && node.children.some(({ type }) => type === "wildcard_import")) reader.stars.push(module);
  for (const entry of children(node, "name")) {
    const name = child(entry, "name") ?? entry;
    reader.alias((child(entry, "alias") ?? name).text, reader.member(module, name, "imports"));
  }
};

const comprehension: Handler = (node, reader) =>
  reader.scoped("block", () => {
    const bind = (target: SyntaxNode): void =>
      target.type === "identifier" ? reader.local(target) : target.children.forEach(bind);
    for (const part of node.children) {
      if (part.type === "for_in_clause") children(part, "left").forEach(bind);
      if (part.type === "for_in_clause") reader.rest(part, "left");
      else reader.walk(part);
    }
  });

export const python: Dialect = {
  hoists: true,
  offersImports: true,
  isIndented: true,
  isPrivate: (name) => /^_(?!_\w+__$)/.test(name),
  handlers: {
    identifier: named,
    call,
    class_definition: classDefinition,
    import_from_statement: importFrom,
    future_import_statement: skip,
    ...each("function_definition lambda", callable),
    ...each("subscript generic_type", generic),
    ...each("list_comprehension set_comprehension dictionary_comprehension generator_expression", comprehension),
    ...each("parenthesized_expression await", transparent),
    ...each("return_statement yield", returned),
    ...each("attribute member_type", (node, reader) => {
      readKeyPath(reader, node);
      return reader.member(reader.walk(node.children[0]), node.children.at(-1));
    }),
    ...each("global_statement nonlocal_statement", (node, reader) => {
      for (const { text } of node.children) reader.scope.bind(`global ${text}`, { since: 0 });
    }),
    ...each("binary_operator union_type", (node, reader) => {
      const [left] = reader.rest(node);
      return node.parent?.type === "type" && node.text.endsWith("None") ? left : undefined;
    }),
    type: (node, reader) =>
      node.children[0]?.type === "string" ? spelledName(node.children[0], "name", reader) : transparent(node, reader),
    case_pattern(node, reader) {
      const [inner] = node.children;
      if (inner?.type === "dotted_name" && inner.children.length === 1) reader.local(inner);
      else reader.rest(node);
    },
    dotted_name: ({ children: [first, ...rest] }, reader) =>
      rest.reduce<Value>((base, part) => reader.member(base, part), reader.walk(first)),
    keyword_argument: (node, reader) => void reader.walk(child(node, "value")),
    string(node, reader) {
      if (node.parent?.type === "expression_statement") reader.remarks.push([node.start, endOf(node)]);
      else stringLiteral(node, reader);
    },
    assignment(node, reader) {
      const [type, value] = [reader.walk(child(node, "type")), reader.walk(child(node, "right"))];
      bindTarget(child(node, "left"), type ?? value, node, reader);
      return value;
    },
    named_expression(node, reader) {
      const value = reader.walk(child(node, "value"));
      bindTarget(child(node, "name"), value, node, reader);
      return value;
    },
    for_statement(node, reader) {
      bindTarget(child(node, "left"), undefined, child(node, "right") ?? node, reader);
      reader.rest(node, "left");
    },
    as_pattern(node, reader) {
      bindTarget(child(node, "alias"), reader.rest(node, "alias")[0], node, reader);
    },
    import_statement(node, reader) {
      for (const entry of children(node, "name")) {
        const [name, alias] = [child(entry, "name") ?? entry, child(entry, "alias")];
        const [first = ""] = name.text.split(".");
        reader.alias(alias?.text ?? first, reader.module(name, alias ? name.text : first));
      }
    },
    decorator(node, reader) {
      const handler = reader.defined(child(child(node.parent ?? undefined, "definition"), "name"));
      const callee = child(node.children[0], "function");
      if (callee && readRouteMark(reader, node, callee.text, handler)) reader.usedAs("calls", reader.walk(callee));
      else reader.usedAs("calls", reader.rest(node)[0]);
    },
  },
};
