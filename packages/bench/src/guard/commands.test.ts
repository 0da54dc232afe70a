import { tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { expect, test } from "vitest";
import { benchCommands } from "./commands.js";

test("counts each step, script and statement once, and lists those that are denied", async () => {
  const repo = tempRepo({
    ".github/workflows/ci.yml":
      "steps:\n  - run: npm test\n  - run: |\n      echo ${{ github.sha }}\n      env\n  - with: { script: env }\n",
    "package.json": JSON.stringify({ name: "env", scripts: { test: "npm test", show: "cat .env" } }),
    "build.sh": "#!/bin/sh\nmake\nif true; then\n  make install\nfi\n",
  });
  const { commands, denied } = await benchCommands([await openWorkspace(repo.root, { data: tempFolder().root })]);
  expect([commands, denied.map(({ command }) => command)]).toEqual([5, ["echo value\nenv", "cat .env"]]);
});
