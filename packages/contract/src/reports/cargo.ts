import { posix } from "node:path";
import { OUTSIDE_TESTS, type TestReport, type TestResult } from "./results.js";

const HEADER = /^ +(?:Running (?:unittests )?(.+?) \(.*\/([^/]+)-[\da-f]+\)|Doc-tests (\S+))$/;
const RESULT = /^test (.+?)(?: - (?:should panic|compile(?: fail)?))? \.\.\. ?(.*)$/;

/** Reads what libtest prints. It has no other stable format. */
export function readCargoTests(output: string, cwd: string): TestReport {
  const tests: TestResult[] = [];
  const unfinished: string[] = [];
  const messages = new Map(
    [...output.matchAll(/^---- (.+) stdout ----\n((?:(?!---- |failures:).*\n){0,40})/gm)].map(([, name, text]) => [
      name,
      text,
    ]),
  );
  let suite: { file: string; crate: string; isOpen: boolean; slow: string[] } | undefined;
  const leave = (): void =>
    void (suite?.isOpen && unfinished.push(...(suite.slow.length > 0 ? suite.slow : [suite.file])));
  for (const line of output.split("\n")) {
    const [header, path, binary, documented] = HEADER.exec(line) ?? [];
    if (header) {
      leave();
      suite = {
        file: path ? posix.join(cwd, path) : cwd,
        crate: documented ?? (path?.startsWith("tests/") ? "" : (binary ?? "")),
        isOpen: false,
        slow: [],
      };
    }
    if (!suite) continue;
    if (/^running \d+ tests?$/.test(line)) suite.isOpen = true;
    if (line.startsWith("test result: ")) suite.isOpen = false;
    const slow = /^test (.+) has been running for over/.exec(line)?.[1];
    if (slow) suite.slow.push(slow);
    const [, name, outcome = ""] = (suite.isOpen && RESULT.exec(line)) || [];
    // Output that escapes capture can push the outcome on to a later line. A failure is listed again at the end.
    if (name && !outcome) suite.slow.push(name);
    else if (name) {
      const status =
        /FAILED$/.test(outcome) || messages.has(name) ? "failed" : outcome.startsWith("ignored") ? "skipped" : "passed";
      const steady = name.replace(/ \(line \d+\)$/, "").replaceAll("::", " > ");
      tests.push({
        file: suite.file,
        name: [suite.crate, steady].filter(Boolean).join(" > "),
        status,
        message: messages.get(name),
      });
    }
  }
  leave();
  const broken = /^error: could not compile /m.test(output) && /^error(\[E\d+\])?: .*\n.*/m.exec(output)?.[0];
  if (broken && !suite) tests.push({ file: cwd, name: OUTSIDE_TESTS, status: "failed", message: broken });
  return { runners: suite || broken ? ["cargo test"] : [], tests, complete: unfinished.length === 0, unfinished };
}
