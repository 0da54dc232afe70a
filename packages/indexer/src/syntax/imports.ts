// What a file imports, as written. `modules/` finds the files that are meant.
import type { Node } from "web-tree-sitter";
import { field } from "./rule.js";

export interface Import {
  readonly specifier: string;
  readonly line: number;
  /** What `from a import b, c` takes, since those may be modules too. */
  readonly names?: readonly string[];
}

type Written = string | Omit<Import, "line"> | undefined;

export interface ImportRules {
  /** By type of syntax node. */
  readonly statements: Readonly<Record<string, (node: Node) => Written | readonly Written[]>>;
  /** Imports that are ordinary calls, with the specifier as the last group. Visiting every call would cost too much. */
  readonly calls?: RegExp;
}

const unquoted = (node: Node | null | undefined): string | undefined => node?.text.slice(1, -1);
const source = (node: Node): Written => unquoted(field(node, "source"));
const unaliased = (node: Node): string => (field(node, "name") ?? node).text;

export const javascriptImports: ImportRules = {
  statements: { import_statement: source, export_statement: source },
  calls: /(?<![\w$.])(?:require|import)\(\s*(?:\/\*[^*]*\*\/\s*)?["'`]([^"'`$\n]+)["'`]\s*[,)]/g,
};

export const pythonImports: ImportRules = {
  statements: {
    import_statement: (node) => node.childrenForFieldName("name").map(unaliased),
    import_from_statement: (node) => ({
      specifier: field(node, "module_name")?.text ?? "",
      names: node.childrenForFieldName("name").map(unaliased),
    }),
  },
};

export const goImports: ImportRules = { statements: { import_spec: (node) => unquoted(field(node, "path")) } };

export const rustImports: ImportRules = {
  statements: {
    mod_item: (node) => (field(node, "body") ? undefined : `self::${field(node, "name")?.text}`),
    use_declaration(node) {
      // Inside `mod tests { … }`, `super` is this file.
      let outer = node.parent;
      while (outer && outer.type !== "mod_item") outer = outer.parent;
      return usePaths(field(node, "argument")).map((path) => (outer ? path.replace(/^super\b/, "self") : path));
    },
  },
};

function usePaths(node: Node | null | undefined): string[] {
  if (node?.type === "use_list") return node.namedChildren.flatMap(usePaths);
  if (node?.type === "use_as_clause") return usePaths(field(node, "path"));
  if (node?.type === "scoped_use_list")
    return usePaths(field(node, "list")).map((rest) => `${field(node, "path")?.text ?? ""}::${rest}`);
  return node && !node.type.endsWith("comment") ? [node.text.replace(/::\*$/, "")] : [];
}

export const javaImports: ImportRules = { statements: { import_declaration: (node) => node.firstNamedChild?.text } };

export const cImports: ImportRules = { statements: { preproc_include: (node) => field(node, "path")?.text } };

export const csharpImports: ImportRules = { statements: { using_directive: (node) => node.lastNamedChild?.text } };

export const rubyImports: ImportRules = {
  statements: {},
  calls: /^[ \t]*(?:require(?:_relative)?|autoload[ (]+:\w+,)[ (]*["']([^"'#\n]+)["']/gm,
};

export const phpImports: ImportRules = {
  statements: {
    namespace_use_clause(node) {
      const prefix = node.parent?.type === "namespace_use_group" ? node.parent.previousNamedSibling?.text : undefined;
      return [prefix, node.firstNamedChild?.text].filter(Boolean).join("\\");
    },
  },
  calls: /\b(?:require|include)(?:_once)?[ (]*(?:__DIR__ *\. *)?["']\/?([^"'$\n]+\.php)["']/g,
};

/** `nodes` holds at least those of the types that the rules name. */
export function findImports(root: Node, text: string, nodes: readonly Node[], rules: ImportRules): Import[] {
  const stated = nodes.flatMap((node) =>
    [rules.statements[node.type]?.(node)].flat().flatMap((written) => {
      if (!written) return [];
      return { ...(typeof written === "string" ? { specifier: written } : written), line: node.startPosition.row + 1 };
    }),
  );
  const called = [...(rules.calls ? text.matchAll(rules.calls) : [])].flatMap(
    ({ 0: call, 1: specifier = "", index }) => {
      const start = index + call.search(/\w/);
      const word = root.descendantForIndex(start, start + 1);
      return word && !/comment|string|heredoc|text|regex/.test(word.type)
        ? { specifier, line: word.startPosition.row + 1 }
        : [];
    },
  );
  return [...stated, ...called].sort((a, b) => a.line - b.line);
}
