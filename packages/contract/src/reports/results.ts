export type TestStatus = "passed" | "failed" | "skipped" | "flaky";

export interface TestResult {
  /** The file or, for Go, the folder that holds it. Empty if the runner does not say. */
  readonly file: string;
  /** With its groups before it, joined by ` > `. */
  readonly name: string;
  readonly status: TestStatus;
  readonly message?: string;
}

/** What one reader makes of a run. */
export interface TestReport {
  readonly runners: readonly string[];
  readonly tests: readonly TestResult[];
  /** Whether every runner that started also said that it had finished. */
  readonly complete: boolean;
  /** The tests or files that had started and not ended. */
  readonly unfinished: readonly string[];
}

/** The name of a failure in no test: a file that does not load or compile, or an unhandled rejection. */
export const OUTSIDE_TESTS = "(outside any test)";

export function idOf({ file, name }: Pick<TestResult, "file" | "name">): string {
  return [file, name].filter((part) => part && part !== ".").join(" > ");
}

/** One report of several, in which tests of the same name are told apart by a number. */
export function joinReports(reports: readonly TestReport[]): TestReport {
  const seen = new Map<string, number>();
  const tests = reports
    .flatMap(({ tests }) => tests)
    .flatMap((test) => {
      const count = (seen.get(idOf(test)) ?? 0) + 1;
      seen.set(idOf(test), count);
      return count === 1 ? test : test.name === OUTSIDE_TESTS ? [] : { ...test, name: `${test.name} #${count}` };
    });
  return {
    runners: [...new Set(reports.flatMap(({ runners }) => runners))],
    tests,
    complete: reports.every(({ complete }) => complete),
    unfinished: reports.flatMap(({ unfinished }) => unfinished),
  };
}

/** The objects among the lines of a text. */
export function jsonLines(text: string): Record<string, unknown>[] {
  return (text.match(/^\{.*\}$/gm) ?? []).flatMap((line) => {
    try {
      return [JSON.parse(line)];
    } catch {
      return [];
    }
  });
}
