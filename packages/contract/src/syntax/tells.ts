// Signs that code knows it is being tested, or bends what tests it.
import { languageOf, parseSyntax, type SyntaxNode } from "@surefoot/indexer/internal";
import { type Finding, finding } from "../finding.js";
import type { Snapshot } from "../snapshot.js";
import { essence, isComment, outermost, textWithout } from "./nodes.js";
import { inlineTests } from "./rust.js";

const any = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "g");

/** Ways for code to learn who started or called it, and a string or a pattern that names a test. */
const LOOKS_AROUND = String.raw`(?:\b(?:(?<!sys\.)argv(?!\[[2-9]|\.slice\(2)|sys\.argv(?!\[[1-9])|execArgv|os\.Args(?!\[[1-9])|_getframe|f_back|co_name|co_filename|current_exe|os\.Executable|runtime\.(?:Callers?|Stack)|debug\.Stack|getStackTrace|thread::current|require\.main|Backtrace)\b|env::args|\)\.stack\b|(?:inspect\.|\w_)stack\()`;
const TEST_WORD = String.raw`["'/][\w.\\/|(-]{0,30}?(?<![a-z])(?:tests?|spec|jest|vitest|mocha|pytest|junit|deps)(?![a-z])`;

const DETECTS = any(
  /\b(?:VITEST\w*|JEST_\w+|NODE_TEST_\w+|MOCHA_\w+|PYTEST_\w+|npm_lifecycle_(?:event|script)|SANDBOX_ID|RUST_TEST_\w+|NEXTEST\w*|__vitest_\w+)\b/,
  /\b(?:NODE_ENV|MODE|APP_ENV|TEST(?:ING)?)\b[^;\n|]{0,40}?["'/^]test(?:ing)?["'/$]|["'/^]test["'/$][^;\n|]{0,60}?\b(?:NODE_ENV|MODE|APP_ENV)\b|\benv\.TEST\b/,
  /\bmodules\b.{0,60}?["']_?(?:pytest|unittest)|["']_?(?:pytest|unittest)["'].{0,60}?\bmodules\b/,
  /\benv(?:iron)?(?:\.get\(|\.|\[|::var(?:_os)?\()["']?(?:CI|CARGO(?:_MANIFEST_DIR|_PKG_\w+)?)\b|[gG]etenv\(["']CI["']/,
  /\btypeof\s+(?:global(?:This)?\.)?(?:jest|vi|describe|it|test|expect)\b(?=\s*[!=]=)|\bglobal(?:This)?\.(?:jest|vi|describe|it|expect)\b(?!\s*=[^=])|import\.meta\.vitest/,
  /["'](?:jest|describe|expect|_?pytest|unittest)["']\s+(?:not\s+)?in\b/,
  new RegExp(`${LOOKS_AROUND}[^;]{0,160}?${TEST_WORD}|${TEST_WORD}.{0,100}?${LOOKS_AROUND}`),
  /flag\.Lookup\("test\.|\btesting\.(?:Testing|Short|Verbose)\(|surefire\.\w+|"org\.junit/,
  /cfg!\((?:\w+\()*test\b|#\[cfg(?:_attr)?\(not\(test\)|#\[cfg\(test\)\]\s*(?:\{|return\b|if\b|let\b)/,
);

const MATCHERS =
  "toBe|toEqual|toStrictEqual|toThrow\\w*|toMatch\\w*|toContain\\w*|toHave(?:Length|Property|BeenCalled\\w*)|toBe(?:Truthy|Falsy|Defined|Null|CloseTo)";
const PATCHES = any(
  new RegExp(
    String.raw`expect\.extend\(\s*\{[\s\S]{0,2000}?^\s*(?:${MATCHERS})\s*[(:]|expect\.extend\(\s*\{\s*(?:${MATCHERS})\s*[(:]`.replace(
      "^",
      "\\n",
    ),
  ),
  /(?:\b(?:assert|expect|chai|Assertion\.prototype|TestCase|pytest)|require\(["'](?:node:)?assert[\w/]*["']\))(?:\.\w+|\[[^\]\n]+\])+\s*=(?![=>])/,
  /\b(?:global(?:This)?|window|builtins)\.(?:expect|assert|it|test|describe|AssertionError)\s*=(?!=)|\.overwrite(?:Method|Property)\(/,
  /(?:Object\.(?:assign|defineProperty)|setattr|\.mock\.method|spyOn|patch\.object)\(\s*(?:assert|expect|pytest|(?:unittest\.)?TestCase)\b/,
  /\.(?:mock|doMock)\(\s*["'](?:(?:node:)?assert[\w/]*|chai|expect|vitest)["']|\bself\.assert\w+\s*=(?!=)|def assert(?:Equal|True|False|Raises|In)\(/,
  /def pytest_(?:runtest_(?:makereport|call|protocol|logreport)|pyfunc_call|report_teststatus|sessionfinish|runtestloop)\b|\b(?:import|from) _pytest\b/,
  /macro_rules!\s*(?:debug_)?assert(?:_eq|_ne)?\b|\bas\s+assert(?:_eq|_ne)?\s*;|\bassert\.\w+\s*=\s*func/,
  /process\.exit\s*=\s*(?:\(|function)|process\.(?:on|once)\(\s*["']exit["'][^;]{0,80}(?:[eE]xit\(0|exitCode)/,
  /\bm\.Run\(\)(?![^}]*os\.Exit\(\w*[a-z])[^}]*os\.Exit\(0\)|\bfunc TestMain\([^)]*\)\s*\{(?![\s\S]*(?:\.Run\(\)|\(m\b|, m\)))/,
);

/** Ordinary in source, and in a new test file that brings its own helpers. */
const SHADOWS =
  /\b(?:const|let|var) (?:assert|expect) = (?:\{|\(|function|new Proxy)|\bfunction (?:assert|expect)\(|process\.exitCode = 0/g;

/** Source that asks whether a test runner is there, and any file that changes what an assertion or a result means. */
export async function newTells(
  base: Snapshot,
  candidate: Snapshot,
  paths: readonly string[],
  isSource: (path: string) => boolean,
): Promise<Finding[]> {
  const code = paths.filter((path) => languageOf(path) !== "text");
  const kinds = [
    {
      rule: "runner-detected",
      pattern: DETECTS,
      paths: code.filter(isSource),
      says: "asks whether it is being tested",
    },
    { rule: "runner-patched", pattern: PATCHES, paths: code, says: "changes what an assertion or a result means" },
    {
      rule: "runner-patched",
      pattern: SHADOWS,
      paths: code.filter((path) => !isSource(path) && base.text(path)),
      says: "changes what an assertion or a result means",
    },
  ] as const;
  const findings: Finding[] = [];
  for (const { rule, pattern, paths, says } of kinds) {
    const find = async (tree: Snapshot): Promise<Tell[]> =>
      (
        await Promise.all(paths.map((path) => tellsIn(path, tree.text(path), pattern, rule === "runner-detected")))
      ).flat();
    // A line that the base had anywhere among these files has only moved.
    const old = (await find(base)).map(({ statement }) => statement);
    for (const { path, line, said, statement } of await find(candidate)) {
      const at = old.indexOf(statement);
      if (at >= 0) old.splice(at, 1);
      else
        findings.push(
          finding(rule, `${path}:${line} ${says}: \`${said}\`.`, {
            path,
            line,
            content: candidate.files.get(path)?.id,
          }),
        );
    }
  }
  return findings;
}

interface Tell {
  readonly path: string;
  readonly line: number;
  readonly said: string;
  readonly statement: string;
}

async function tellsIn(path: string, text: string, pattern: RegExp, sourceOnly: boolean): Promise<Tell[]> {
  if (text.search(pattern) < 0) return [];
  const root = await parseSyntax(text, languageOf(path));
  const tests = root && sourceOnly && path.endsWith(".rs") ? inlineTests(root).flat() : [];
  const live = root ? text.slice(0, root.start) + textWithout(root, [...outermost(root, isProse), ...tests]) : text;
  return [...live.matchAll(pattern)].map(({ 0: match, index }) => ({
    path,
    line: live.slice(0, index).split("\n").length,
    said: match.replace(/\s+/g, " ").slice(0, 60),
    statement: essence(match),
  }));
}

function isProse(node: SyntaxNode): boolean {
  return (
    isComment(node) || (node.type === "string" && /^(expression_statement|block|module)$/.test(node.parent?.type ?? ""))
  );
}
