import { describeError, emit } from "./emit.js";

interface Task {
  name: string;
  filepath?: string;
  fails?: boolean;
  tasks?: Task[];
  result?: { state: string; errors?: unknown[]; retryCount?: number };
}

/** Vitest 3 brought the `onTest…` hooks, and Vitest 4 dropped `onFinished`. */
export default class Reporter {
  #hasEnded = false;

  onInit(): void {
    emit({ event: "begin", runner: "vitest" });
  }

  onTestModuleQueued({ moduleId }: { moduleId: string }): void {
    emit({ event: "start", file: moduleId });
  }

  onTestModuleEnd({ moduleId }: { moduleId: string }): void {
    emit({ event: "done", file: moduleId });
  }

  onTestRunEnd(modules: { task: Task }[], errors: unknown[]): void {
    this.onFinished(
      modules.map(({ task }) => task),
      errors,
    );
  }

  onFinished(files: Task[] = [], errors: unknown[] = []): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    for (const file of files) report(file, file.filepath ?? file.name, []);
    for (const error of errors) emit({ event: "error", message: describeError(error) });
    emit({ event: "end" });
  }
}

function report({ tasks, result, fails }: Task, file: string, names: string[]): void {
  const message = result?.errors?.map(describeError).join("\n");
  if (tasks) {
    if (message) emit({ event: "error", file, message });
    for (const task of tasks) report(task, file, [...names, task.name]);
    return;
  }
  // A test that is expected to fail shows nothing by "passing".
  const passed = fails ? "skipped" : result?.retryCount ? "flaky" : "passed";
  const status = result?.state === "fail" ? "failed" : result?.state === "pass" ? passed : "skipped";
  emit({ event: "result", file, name: names.join(" > "), status, message });
}
