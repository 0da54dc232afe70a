import { c, cpp } from "./c-family.js";
import {
  cImports,
  csharpImports,
  goImports,
  type ImportRules,
  javaImports,
  javascriptImports,
  phpImports,
  pythonImports,
  rubyImports,
  rustImports,
} from "./imports.js";
import { javascript, typescript } from "./javascript.js";
import type { Parsed } from "./languages.js";
import { python } from "./python.js";
import { field, named, type Rule, type Rules, typeName } from "./rule.js";

const scope: Rule = (node) => ({ kind: "function", name: undefined, node });

const go: Rules = {
  function_declaration: named("function"),
  func_literal: scope,
  method_declaration: (node) => ({
    kind: "method",
    name: field(node, "name")?.text,
    owner: typeName(field(node, "receiver")),
    node,
  }),
  type_spec(node) {
    const shape = field(node, "type")?.type;
    return named(shape === "struct_type" ? "class" : shape === "interface_type" ? "interface" : "type")(node);
  },
  type_alias: named("type"),
  const_spec: named("variable"),
  var_spec: named("variable"),
};

const rust: Rules = {
  function_item: named("function"),
  function_signature_item: named("function"),
  struct_item: named("class"),
  union_item: named("class"),
  enum_item: named("enum"),
  trait_item: named("interface"),
  type_item: named("type"),
  impl_item: (node) => ({ kind: "impl", name: typeName(field(node, "type")) ?? field(node, "type")?.text, node }),
  mod_item: (node) => (field(node, "body") ? named("module")(node) : undefined),
  macro_definition: named("macro"),
  const_item: named("variable"),
  static_item: named("variable"),
};

const java: Rules = {
  class_declaration: named("class"),
  record_declaration: named("class"),
  interface_declaration: named("interface"),
  annotation_type_declaration: named("interface"),
  enum_declaration: named("enum"),
  method_declaration: named("method"),
  constructor_declaration: named("method"),
  field_declaration: (node) => ({ kind: "variable", name: field(field(node, "declarator"), "name")?.text, node }),
};

const csharp: Rules = {
  namespace_declaration: named("module"),
  class_declaration: named("class"),
  struct_declaration: named("class"),
  record_declaration: named("class"),
  interface_declaration: named("interface"),
  enum_declaration: named("enum"),
  delegate_declaration: named("type"),
  method_declaration: named("method"),
  constructor_declaration: named("method"),
  local_function_statement: named("function"),
  property_declaration: named("variable"),
  field_declaration: (node) => ({
    kind: "variable",
    name: field(node.descendantsOfType("variable_declarator")[0], "name")?.text,
    node,
  }),
};

const rubyScope =
  (kind: "class" | "module"): Rule =>
  (node) => {
    const [name, owner] = (field(node, "name")?.text.split("::") ?? []).reverse();
    return name ? { kind, name, owner: owner || undefined, node } : undefined;
  };

const ruby: Rules = {
  class: rubyScope("class"),
  module: rubyScope("module"),
  method: named("function"),
  singleton_method: named("method"),
  assignment: (node) => (field(node, "left")?.type === "constant" ? named("variable", "left")(node) : undefined),
};

const php: Rules = {
  function_definition: named("function"),
  method_declaration: named("method"),
  class_declaration: named("class"),
  trait_declaration: named("class"),
  interface_declaration: named("interface"),
  enum_declaration: named("enum"),
  const_element: (node) => ({ kind: "variable", name: node.firstNamedChild?.text, node }),
};

export const GRAMMARS: Record<Parsed, { file: string; rules: Rules; imports: ImportRules }> = {
  typescript: { file: "typescript", rules: typescript, imports: javascriptImports },
  tsx: { file: "tsx", rules: typescript, imports: javascriptImports },
  javascript: { file: "javascript", rules: javascript, imports: javascriptImports },
  python: { file: "python", rules: python, imports: pythonImports },
  go: { file: "go", rules: go, imports: goImports },
  rust: { file: "rust", rules: rust, imports: rustImports },
  java: { file: "java", rules: java, imports: javaImports },
  c: { file: "c", rules: c, imports: cImports },
  cpp: { file: "cpp", rules: cpp, imports: cImports },
  csharp: { file: "c_sharp", rules: csharp, imports: csharpImports },
  ruby: { file: "ruby", rules: ruby, imports: rubyImports },
  php: { file: "php", rules: php, imports: phpImports },
};
