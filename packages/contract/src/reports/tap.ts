import { Parser } from "tap-parser";
import type { TestReport, TestResult } from "./results.js";

/** Reads TAP, among any other output: one stream, or several one after another. */
export function readTap(output: string): TestReport {
  const text = output.replaceAll("\r\n", "\n");
  const isTap = /^(not )?ok\b/m.test(text) && /^(TAP version \d+|1\.\.\d+)( *#.*)?$/m.test(text);
  const tests: TestResult[] = [];
  let complete = true;
  for (const stream of isTap ? streamsOf(text) : []) {
    const parser = new Parser();
    listen(parser, [], tests);
    parser.on("complete", ({ plan, count, bailout }) => {
      if (bailout || plan.end !== count) complete &&= count === 0 && !bailout && !plan.end;
    });
    parser.end(stream);
  }
  return { runners: isTap ? ["TAP"] : [], tests, complete, unfinished: [] };
}

/** A stream starts at its version line or, lacking one, where the numbers start again. */
function streamsOf(text: string): string[] {
  if (/^TAP version/m.test(text)) return text.split(/^(?=TAP version)/m);
  const isPlanFirst = /^(1\.\.|ok|not ok)/m.exec(text)?.[1] === "1..";
  return text.split(isPlanFirst ? /^(?=1\.\.\d)/m : /^(?=(?:not )?ok 1\b)/m);
}

function listen(parser: Parser, groups: readonly string[], tests: TestResult[]): void {
  let before = tests.length;
  parser.on("child", (child) => listen(child, [...groups, child.name], tests));
  parser.on("assert", ({ ok, name, id, skip, todo, diag }) => {
    const inner = tests.slice(before);
    // The line that closes a group repeats what its members said.
    if (inner.length === 0 || (!ok && !inner.some(({ status }) => status === "failed"))) {
      const status = skip || todo ? "skipped" : ok ? "passed" : "failed";
      const message = String(diag?.error ?? diag?.message ?? "");
      tests.push({ file: "", name: [...groups, name || `test ${id}`].join(" > "), status, message });
    }
    before = tests.length;
  });
}
