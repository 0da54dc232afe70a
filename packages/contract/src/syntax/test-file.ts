import { languageOf, parseSyntax, type SyntaxNode } from "@surefoot/indexer/internal";
import { type Assertion, readAssertion } from "./assertion.js";
import { DIALECTS, type Dialect, groupsAround } from "./dialects.js";
import { code, descendants, essence, isComment, outermost, parts, textWithout } from "./nodes.js";

/** A test as it is written. */
export interface WrittenTest {
  readonly path: string;
  readonly line: number;
  readonly name: string;
  readonly groups: readonly string[];
  /** Its essence. */
  readonly body: string;
  readonly marks: string;
  readonly assertions: readonly Assertion[];
  /** The rows of the tables that it loops over. */
  readonly rows: readonly string[];
  /** The variables that it sets once and asserts on, and whether each comes from a call or is a constant. */
  readonly subjects: ReadonlyMap<string, "call" | "constant">;
}

export interface TestFile {
  readonly tests: readonly WrittenTest[];
  /** What the file asserts outside its tests, as one more test with no name. */
  readonly helpers: WrittenTest;
  /** The essence of all that is neither a test nor an import. */
  readonly rest: string;
}

/** `null` for a language whose tests are not known here. */
export async function readTestFile(path: string, text: string): Promise<TestFile | null> {
  const dialect = DIALECTS[languageOf(path)];
  const root = dialect && (await parseSyntax(text, languageOf(path)));
  if (!root) return null;
  const isTest = (node: SyntaxNode): boolean => dialect.testAt(node) !== undefined;
  const tests = descendants(root, isTest).flatMap((node) => {
    const test = dialect.testAt(node);
    return test
      ? { path, line: node.line, ...test, groups: groupsAround(node, dialect), ...readBody(test.body, dialect) }
      : [];
  });
  const rest = textWithout(
    root,
    outermost(root, (node) => isTest(node) || isComment(node) || /^(import|use|package|attribute)_/.test(node.type)),
  );
  const helpers = { path, line: 1, name: "", groups: [], marks: "", ...readBody(root, dialect), body: "" };
  return { tests, helpers, rest: essence(rest) };
}

function readBody(body: SyntaxNode, dialect: Dialect): Pick<WrittenTest, "body" | "assertions" | "rows" | "subjects"> {
  const assertions: Assertion[] = [];
  const rows: string[] = [];
  const visit = (node: SyntaxNode): void => {
    if (dialect.testAt(node)) return;
    const claim = dialect.assertionAt(node);
    if (claim) {
      assertions.push(readAssertion(node, claim, body));
      node.children.filter(({ field }) => field === "alternative").forEach(visit);
    } else {
      if (/^(array|list|tuple|literal_value|array_expression|array_initializer)$/.test(node.type))
        rows.push(...parts(node).map((row) => essence(code(row))));
      else node.children.forEach(visit);
    }
  };
  visit(body);
  const text = code(body);
  const isLooping = /\b(for(Each)?|each|parametrize)\b/.test(text);
  return { body: essence(text), assertions, rows: isLooping ? rows : [], subjects: subjectsOf(text, assertions) };
}

function subjectsOf(body: string, assertions: readonly Assertion[]): WrittenTest["subjects"] {
  const asserted = new Set(assertions.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const set = [...body.matchAll(/(?:^|[;{]|\b(?:const|let|var|if) )\s*(\w+) :?= ([^;\n}]+)/gm)];
  const once = set.filter(
    ([, name = ""]) => asserted.has(name) && set.filter((other) => other[1] === name).length === 1,
  );
  return new Map(
    once.flatMap(([, name = "", value = ""]): [string, "call" | "constant"][] =>
      /^(-?[\d.]+|"[^"]*"|'[^']*'|[tT]rue|[fF]alse)\s*$/.test(value)
        ? [[name, "constant"]]
        : /\w\(/.test(value)
          ? [[name, "call"]]
          : [],
    ),
  );
}
