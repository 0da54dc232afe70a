// What can be seen in one file by itself.
import { redactSecrets } from "@surefoot/common";
import { keyOf } from "@surefoot/common/internal";
import type { Draft, Remedy } from "../finding.js";
import type { RuleName } from "../rules.js";
import type { Source } from "./source.js";

export type Spot = Omit<Draft, "path">;

interface Sign {
  readonly rule: RuleName;
  readonly families: string;
  readonly roles: RegExp;
  /** A text that lacks this is not looked at. */
  readonly hint: RegExp;
  /** In the code, with its comments and strings blanked. */
  readonly pattern: RegExp;
  readonly message: string;
  /** Whether it is meant, given the text of the match, and the lines around its start. */
  isMeant?(text: string, around: string): boolean;
  remedy?(match: string, line: string): Remedy | undefined;
}

const [OWN, SOURCE, TEST] = [/source|test/, /source/, /test/];
const hasComment = (text: string): boolean => /\/[/*]|#/.test(text);
const isAllowed = (_: string, around: string): boolean =>
  /noqa|eslint-disable|biome-ignore|no-debugger|rubocop:/.test(around);
const ifAlone = (match: string, line: string): Remedy | undefined =>
  line.replace(/;$/, "") === match.trim().replace(/;$/, "") ? { kind: "statement" } : undefined;
const debug = (families: string, hint: RegExp, pattern: RegExp): Sign => ({
  ...{ rule: "debug-leftover", families, roles: OWN, hint, pattern, isMeant: isAllowed, remedy: ifAlone },
  message: "A debugging statement was left in.",
});
const swallowed = (families: string, hint: RegExp, pattern: RegExp): Sign => ({
  ...{
    rule: "swallowed-error",
    families,
    roles: SOURCE,
    hint,
    pattern,
    message: "Any error is dropped here, with no word of why.",
  },
  isMeant: (text) => hasComment(text) || /\b(ignored?|expected|_)\)/.test(text),
});
const skipped = (families: string, hint: RegExp, pattern: RegExp): Sign => ({
  ...{
    rule: "skipped-test",
    families,
    roles: OWN,
    hint,
    pattern,
    message: "This test is always skipped, with no reason given.",
  },
  isMeant: (_, around) => /\*\/|\/\/|#/.test(around.replace(/#\[|"[^"\n]*"|'[^'\n]*'/g, "")),
});

const SIGNS: readonly Sign[] = [
  debug("javascript", /debugger/, /(?<=^[ \t]*|[;{)] +)debugger[ \t]*(;|$)/gm),
  debug(
    "python",
    /breakpoint\(|set_trace\(/,
    /(?<=^[ \t]*|: )(import i?pu?db; *)?(breakpoint|i?pu?db\.set_trace)\(\)/gm,
  ),
  // It stops nothing, and the runner shows a test's output only if that fails.
  { ...debug("rust", /dbg!/, /\bdbg!\((&?[\w.]*\);)?/g), roles: SOURCE },
  debug("ruby", /binding\.|byebug/, /(?<=^[ \t]*)(binding\.(pry|irb)|byebug)$/gm),
  debug("php", /var_dump/, /(?<=^[ \t]*)var_dump\(\$\w+\);/gm),
  swallowed("javascript", /catch/, /(?<![.\w])catch\s*(\(\w+(: \w+)?\)\s*)?\{\s*\}.*/g),
  swallowed("java csharp php", /catch/, /\bcatch\s*(\((final )?\\?(Exception|Throwable)( \$?\w+)?\)\s*)?\{\s*\}.*/g),
  swallowed(
    "python",
    /except(:| \(?(Base)?Exception)/,
    /(?<=^[ \t]*)except( \(?(Base)?Exception\)?( as \w+)?)?:\s*(pass|\.\.\.)(?!\w).*/gm,
  ),
  swallowed("go", /err != nil \{\s*\}/, /\berr != nil \{\s*\}(?! *else).*/g),
  skipped(
    "javascript",
    /\.skip\(|\bx(it|test|describe)\(/,
    /(?<=^[ \t]*)((it|test|describe|suite|context)\.skip|x(it|test|describe))\((?=\s*["'`][^\n]*,)/gm,
  ),
  skipped("python", /@(pytest\.mark|unittest)\.skip\b/, /@(pytest\.mark|unittest)\.skip(\(\))?[ \t]*$/gm),
  skipped("go", /\.Skip(Now)?\(\)/, /(?<=^func Test\w*\(.*\{\n\t)t\.Skip(Now)?\(\)/gm),
  skipped("rust", /#\[ignore\]/, /#\[ignore\]/g),
  skipped("java", /@(Disabled|Ignore)\b/, /@(Disabled|Ignore)[ \t]*$/gm),
  {
    ...{ rule: "focused-test", families: "javascript", roles: TEST, hint: /\.only\b|\bf(it|describe)\(/ },
    pattern:
      /(?<=^[ \t]*)((it|test|describe|suite|context)(\.\w+)?\.only(?=(\.each\b.*)?\()|f(it|describe)(?=\(["'`]))/gm,
    message: "This test is focused, so others do not run.",
    remedy: (from) => ({ kind: "replace", from, to: from.replace(/\.only$|^f/, "") }),
  },
];

const CONFLICT = /^<{7}( .*)?\n[\s\S]*?^={7}$[\s\S]*?^>{7}( |$)/gm;

export function spotsIn(source: Source): Spot[] {
  const { family, file, text } = source;
  const signs = SIGNS.filter(
    ({ families, roles, hint }) => families.split(" ").includes(family) && roles.test(file.role) && hint.test(text),
  );
  const spots = signs.flatMap(({ rule, pattern, message, isMeant, remedy }) =>
    [...source.code.matchAll(pattern)].flatMap(({ 0: match, index }): Spot[] => {
      const start = text.lastIndexOf("\n", index);
      const [line, above] = [source.textAt(index), start > 0 ? source.textAt(start - 1) : ""];
      // An attribute may stand between a test and its comment.
      const before = /^(@|#\[)/.test(above) ? source.textAt(Math.max(0, text.lastIndexOf("\n", start - 1) - 1)) : "";
      if (isMeant?.(text.slice(index, index + match.length), `${before}\n${above}\n${line}`)) return [];
      return [
        {
          rule,
          line: source.lineAt(index),
          message,
          anchor: keyOf(redactSecrets(`${ownerOf(text, start + 1)}:${line}`).replace(/\s/g, "")),
          remedy: remedy?.(match, line),
        },
      ];
    }),
  );
  return [...spots, ...conflictsIn(source)];
}

/** The name of the definition that a line is in, going by indents. */
function ownerOf(text: string, start: number): string {
  let depth = text.slice(start, start + 200).search(/\S/);
  for (let end = start - 1; end > 0 && depth > 0; ) {
    const from = text.lastIndexOf("\n", end - 1) + 1;
    const [line, indent] = [text.slice(from, Math.min(end, from + 300)), text.slice(from, end).search(/[^\s)]/)];
    end = from - 1;
    if (indent < 0 || indent >= depth || /^\s*(\)|\/\/|\/?\*|#)/.test(line)) continue;
    depth = indent;
    const name =
      /\b(?!(?:if|for|while|switch|catch|with|elif|func|function|async)\b)([\w$]+) *(?:= *(?:async *)?)?\(/.exec(
        line,
      )?.[1];
    if (name && !/^[\s}]*(if|for|while|with|elif|else|switch)\b/.test(line)) return name;
  }
  return "";
}

/** A doc may show one in a fence, and a test may hold one in a string or as data. */
function conflictsIn(source: Source): Spot[] {
  const { text, file, family } = source;
  if (!text.includes("<<<<<<<") || (file.role === "test" && family === "text")) return [];
  const shown = /\.mdx?$/i.test(file.path)
    ? text.replace(/^(```|~~~)[\s\S]*?^\1/gm, (fence) => fence.replace(/./g, " "))
    : file.role === "test"
      ? source.code
      : text;
  return [...shown.matchAll(CONFLICT)].map(({ index }) => ({
    rule: "conflict-marker",
    line: source.lineAt(index),
    message: "A merge conflict was left in.",
    anchor: "",
  }));
}
