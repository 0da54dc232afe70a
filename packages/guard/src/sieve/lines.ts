// What a line of a log is worth.

const any = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"));

/** A passing test may have "error" in its name. */
const PASSING = any(
  /^\s*(?:[✓✔√↓○﹣]|ok \d|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT|NAME)|# Subtest:)/,
  /^(?:ok|\?)\s+\S+\s|^test .* \.\.\. (?:ok|ignored.*)$|\) \.\.\. ok$/,
  /^\S+::\S+ (?:PASSED|SKIPPED|XFAIL)\b|^\S+::.*\] PASSED\b|^(?:\[gw\d+\] \[ *\d+%\] )?PASSED /,
  /^\s*(?:Compiling|Checking|Downloading|Downloaded|Fresh|Collecting|Requirement already satisfied:) /,
);

const FAILING = any(
  /\b(?:[eE]rrors?|ERROR|ERR|[fF]ail(?:ed|ures?|ing)?|FAIL(?:ED|URES?)?|[fF]atal|FATAL|panic(?:ked)?|Traceback)\b(?![-/\\]|\.\w)/,
  /\w(?:Error|Exception)\b(?![-/\\]|\.\w)|\bassert(?:ion)?\b.*\bfail|^\s*(?:[✗✕✖×●❌]|not ok\b|\d+\) )/,
  /not found|No such file|[pP]ermission denied|[cC]annot find|Segmentation fault|\bKilled\b|[tT]imed out|DATA RACE/,
  // pytest's sections and marked lines, Go's log lines, Cargo's sections, and a compiler's places.
  /^_{2,} .* _{2,}$|^_ .* _$|^E {2,}|^> {3}|^\s*[\w./-]+\.go:\d+(?::\d+)?: |^---- .* ----$|^\S+\.\w+:\d+:\d+:? /,
);

const SUMMARY = any(
  /^\s*(?:Tests?|Test (?:Files|Suites)|Snapshots|Duration|Time):?\s+\d|^test result:|^=+ .* =+$|^Ran \d+ tests?/,
  /^\s*\d+ (?:passing|pending|passed)\b|^[#ℹ] (?:tests|pass|fail) \d|\b[eE]xit(?:ed with)? (?:code|status)\b|^\s*\[?[eE]xit/,
);

const LIBRARY_FRAME = /^\s*(?:at|❯) .*(?:node_modules|node:internal|\(node:|<anonymous>\)$)/;

export type Worth = "noise" | "plain" | "failing" | "summary";

export function worthOf(line: string): Worth {
  const start = line.slice(0, 500);
  if (PASSING.test(start) || LIBRARY_FRAME.test(start)) return "noise";
  return FAILING.test(start) ? "failing" : SUMMARY.test(start) ? "summary" : "plain";
}
