import type { EventEmitter } from "node:events";
import { describeError, emit, onlyFiles, onlyTitles } from "./emit.js";

interface Test {
  type?: string;
  file?: string;
  titlePath(): string[];
  currentRetry?(): number;
}

interface Suite {
  file?: string;
  tests?: Test[];
  suites?: Suite[];
}

/** Mocha has one reporter at a time, so this one also writes the log. */
export default class Reporter {
  constructor(runner: EventEmitter & { suite: Suite }) {
    const print = process.stdout.write.bind(process.stdout);
    const place = (test: Test) => ({ file: test.file ?? "", name: test.titlePath().join(" > ") });
    const report = (test: Test, status: "passed" | "failed" | "skipped" | "flaky", error?: unknown): void => {
      const message = error ? describeError(error) : "";
      print(`${status} ${place(test).name}\n${error ? `${Object(error).stack ?? message}\n` : ""}`);
      emit(
        test.type === "hook"
          ? { event: "error", file: test.file, message }
          : { event: "result", ...place(test), status, message },
      );
    };
    if (onlyFiles) narrow(runner.suite, onlyFiles);
    emit({ event: "begin", runner: "mocha" });
    runner
      .on("test", (test) => emit({ event: "start", ...place(test) }))
      .on("pass", (test) => report(test, test.currentRetry?.() ? "flaky" : "passed"))
      .on("pending", (test) => report(test, "skipped"))
      .on("fail", (test, error) => report(test, "failed", error))
      .on("end", () => emit({ event: "end" }));
  }
}

function narrow(suite: Suite, files: readonly string[]): void {
  suite.tests = suite.tests?.filter(
    (test) =>
      (!test.file || files.includes(test.file)) && (onlyTitles?.includes(test.titlePath().at(-1) ?? "") ?? true),
  );
  for (const inner of suite.suites ?? []) narrow(inner, files);
}
