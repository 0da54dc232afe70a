import { posix } from "node:path";
import * as z from "zod/mini";
import { idOf, jsonLines, OUTSIDE_TESTS, type TestReport, type TestResult } from "./results.js";

const text = z._default(z.string(), "");
// The code under test can write here too, so nothing is taken on trust.
const schema = z.object({
  event: z.string(),
  run: text,
  runner: text,
  file: text,
  name: text,
  message: text,
  status: z._default(z.enum(["passed", "failed", "skipped", "flaky"]), "failed"),
});

/** Reads what the instruments wrote. `foreign` lists the project's packages that were loaded from somewhere else. */
export function readEvents(lines: string, root: string): TestReport & { foreign: string[] } {
  const [runners, running, foreign] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const tests: TestResult[] = [];
  const started = new Map<string, string>();
  for (const line of jsonLines(lines)) {
    const { data } = schema.safeParse(line);
    if (!data) continue;
    const { event, run, name, status, message } = data;
    const file = data.file && posix.relative(root, data.file);
    const id = idOf({ file, name });
    if (event === "begin") running.add(run) && runners.add(data.runner);
    else if (event === "end") running.delete(run);
    else if (event === "start") started.set(id, file);
    else if (event === "done") for (const [other, its] of started) its === file && started.delete(other);
    else if (event === "error") tests.push({ file, name: OUTSIDE_TESTS, status: "failed", message });
    else if (event === "import" && /^\.\.\/|\/(site|dist)-packages\//.test(file))
      foreign.add(`${name} from ${data.file}`);
    else if (event === "result") {
      tests.push({ file, name, status, message });
      started.delete(id);
    }
  }
  const complete = running.size === 0;
  return {
    runners: [...runners],
    tests,
    complete,
    unfinished: complete ? [] : [...started.keys()].reverse(),
    foreign: [...foreign],
  };
}
