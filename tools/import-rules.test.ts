import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./setup.mjs";
import { tempFolder } from "./testing/src/index.js";

test("no opinion can reach acceptance, a write decision or a gate", () => {
  const ways = {
    "contract/src/verdict": "judgment/dist/index",
    "tasks/src/gates": "judgment/dist/index",
    "guard/src/judge": "judgment/dist/index",
    "hooks/src/tools/before": "hooks/src/watch/judgment/ask",
    "hooks/src/turns/stop": "judgment/dist/index",
    "runner/src/land": "hooks/dist/watch",
    "runner/src/judge": "runner/src/foreman",
    "runner/src/native/files": "hooks/dist/foreman",
  };
  const allowed = { "hooks/src/watch/judgment/ask": "judgment/dist/index", "runner/src/foreman": "hooks/dist/foreman" };
  const folder = tempFolder(Object.fromEntries(Object.values(ways).map((to) => [`packages/${to}.ts`, ""])));
  for (const [from, to] of Object.entries({ ...ways, ...allowed }))
    folder.write({ [`packages/${from}.ts`]: `import "${folder.path(`packages/${to}.ts`)}";` });
  const words = ["--config", join(root, "tools/import-rules.mjs"), "--output-type", "json", "packages"];
  const { stdout } = spawnSync(join(root, "node_modules/.bin/depcruise"), words, {
    cwd: folder.root,
    encoding: "utf8",
  });
  const refused = new Set(JSON.parse(stdout).summary.violations.map(({ from }) => from));
  expect(refused).toEqual(new Set(Object.keys(ways).map((from) => `packages/${from}.ts`)));
});
