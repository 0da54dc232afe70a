import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { tempRepo } from "@surefoot/testing";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { bulk, everything, indexOf } from "../test/helpers.js";

const VOCABULARY = ["alpha", "betaGamma", "delta_count", "ledger"];
const DIE = fileURLToPath(new URL("../test/index-and-die.mjs", import.meta.url));

const word = fc.constantFrom(...VOCABULARY);
const path = fc.constantFrom("a.py", "b.py", "src/a.py", "src/é 中.js", "notes.txt", "out/c.py");
const line = fc.oneof(
  word.map((name) => `def ${name}(): pass`),
  word.map((name) => `function ${name}() {}`),
  word,
  fc.constantFrom("", "# @generated"),
);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(fc.constant("edit"), path, fc.array(line, { maxLength: 5 })) },
  fc.tuple(fc.constant("delete"), path),
  fc.tuple(fc.constant("rename"), path, path),
  fc.tuple(fc.constant("commit"), word),
  fc.tuple(fc.constant("checkout"), fc.nat(9)),
  fc.tuple(fc.constant("ignore"), fc.boolean()),
  { weight: 2, arbitrary: fc.tuple(fc.constant("kill"), fc.nat(16), fc.constantFrom(0, 0, 0, 40)) },
);

afterEach(() => vi.useRealTimers());

test("after any edits, deletes, renames, checkouts and kills, the index answers as one built from scratch", async () => {
  let kills = 0;
  const property = fc.asyncProperty(
    fc.array(fc.tuple(step, fc.boolean()), { minLength: 8, maxLength: 18 }),
    async (steps) => {
      const repo = tempRepo({ "a.py": "def alpha(): pass" });
      const index = indexOf(repo);
      const commits = [repo.git("rev-parse", "HEAD")];
      const actions = {
        edit: (file, lines) => repo.write({ [file]: lines.join("\n") }),
        delete: (file) => existsSync(repo.path(file)) && repo.remove(file),
        rename(from, to) {
          mkdirSync(dirname(repo.path(to)), { recursive: true });
          if (existsSync(repo.path(from))) renameSync(repo.path(from), repo.path(to));
        },
        commit: (message) => commits.push(repo.commit(message)),
        checkout: (at) => repo.git("checkout", "--force", "--detach", commits[at % commits.length]),
        ignore: (on) => repo.write({ ".gitignore": on ? "out/" : "" }),
        kill(nth, files) {
          repo.write(bulk(files, `${nth}`));
          const { signal, status } = spawnSync(process.execPath, [DIE, repo.root, index.data, `${nth}`]);
          if (signal === "SIGKILL") kills++;
          else expect(status).toBe(0);
        },
      };
      const all = (view) => everything(view, VOCABULARY);
      for (const [at, [[name, ...args], thenAsk]] of steps.entries()) {
        actions[name](...args);
        if (!thenAsk && at < steps.length - 1) continue;
        // Every other query runs as if minutes later, when the files' times are old enough to be trusted.
        if (at % 2 === 0) vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 600_000 });
        expect(await index.ask(all)).toEqual(await indexOf(repo).ask(all));
        vi.useRealTimers();
      }
    },
  );
  await fc.assert(property, { numRuns: 16, endOnFailure: true });
  expect(kills).toBeGreaterThan(8);
}, 300_000);
