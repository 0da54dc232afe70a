import { describeError, emit } from "./emit.js";

interface FileResult {
  testFilePath: string;
  testExecError?: unknown;
  testResults: {
    ancestorTitles: string[];
    title: string;
    status: string;
    failureMessages: string[];
    failing?: boolean;
    invocations?: number;
  }[];
}

export default class Reporter {
  onRunStart(): void {
    emit({ event: "begin", runner: "jest" });
  }

  onTestStart({ path }: { path: string }): void {
    emit({ event: "start", file: path });
  }

  onTestCaseStart(
    { path }: { path: string },
    { ancestorTitles, title }: { ancestorTitles: string[]; title: string },
  ): void {
    emit({ event: "start", file: path, name: [...ancestorTitles, title].join(" > ") });
  }

  onTestResult(_: unknown, { testFilePath: file, testExecError, testResults }: FileResult): void {
    for (const { ancestorTitles, title, status, failureMessages, failing, invocations = 1 } of testResults) {
      // A test that is expected to fail shows nothing by "passing".
      const passed = failing ? "skipped" : invocations > 1 ? "flaky" : "passed";
      const name = [...ancestorTitles, title].join(" > ");
      const message = failureMessages.join("\n").slice(0, 4000);
      emit({
        event: "result",
        file,
        name,
        status: status === "failed" ? status : status === "passed" ? passed : "skipped",
        message,
      });
    }
    if (testExecError) emit({ event: "error", file, message: describeError(testExecError) });
    emit({ event: "done", file });
  }

  onRunComplete(): void {
    emit({ event: "end" });
  }
}
