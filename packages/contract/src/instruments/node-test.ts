import { resolve } from "node:path";
import { describeError, emit } from "./emit.js";

interface Event {
  type: string;
  data: {
    name: string;
    nesting: number;
    file?: string;
    message?: string;
    skip?: unknown;
    todo?: unknown;
    details?: { type?: string; error?: { failureType?: string } };
  };
}

/** Results come in the order of the source, each after the `test:start` of every test around it. */
export default async function* report(events: AsyncIterable<Event>): AsyncGenerator<string> {
  emit({ event: "begin", runner: "node:test" });
  const names: string[] = [];
  const errors = new Map<string, string>();
  for await (const { type, data } of events) {
    const file = resolve((data.file ?? "").replace(/^file:\/\/(.*)/, (_, path) => decodeURIComponent(path)));
    // A file stands in for its tests when it has reported none, as when it exits on import.
    const isFile = data.nesting === 0 && resolve(data.name ?? "") === file;
    if (type === "test:stderr") errors.set(file, `${errors.get(file) ?? ""}${data.message}`.slice(-4000));
    if (type === "test:dequeue" && isFile) emit({ event: "start", file });
    if (type === "test:complete" && isFile) emit({ event: "done", file });
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const { error } = data.details ?? {};
    const isOwnFailure = error && error.failureType !== "subtestsFailed" && !data.todo;
    const name = [...names.slice(0, data.nesting), data.name].join(" > ");
    if (isFile || data.details?.type === "suite") {
      if (isOwnFailure) emit({ event: "error", file, message: errors.get(file) ?? describeError(error) });
      else if (isFile && !error) emit({ event: "result", file, name: "(no test reported)", status: "skipped" });
    } else {
      const status = data.skip || data.todo ? "skipped" : error ? "failed" : "passed";
      emit({ event: "result", file, name, status, message: describeError(error) });
    }
  }
  emit({ event: "end" });
  yield "";
}
