// The plugin holds what `wire` would write. `npm run docs` makes its files.
import { expect, test } from "vitest";
import { claudeCode } from "./agents/claude-code/index.js";
import { editorOf } from "./wiring/files.js";

const parts = claudeCode.parts("project", { root: "/project", home: "/home/someone", env: {} });

test.each([
  ["hooks/hooks.json", "hooks"],
  [".mcp.json", "mcp"],
  ["skills/surefoot/SKILL.md", "skill"],
])("the plugin's %s is up to date", async (path, role) => {
  await expect(editorOf(parts.find((part) => part.role === role)).add("")).toMatchFileSnapshot(
    `../claude-plugin/${path}`,
  );
});
