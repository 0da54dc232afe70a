import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../setup.mjs";
import { tempRepo } from "../testing/src/index.js";
import { publicPackages, readJson } from "./packages.mjs";

test("a package is published after those that it needs, and needs none that is private", () => {
  const all = publicPackages(root).map(({ manifest }) => manifest);
  for (const [at, { dependencies = {} }] of all.entries())
    expect(all.slice(0, at).map(({ name }) => name)).toEqual(
      expect.arrayContaining(Object.keys(dependencies).filter((name) => name.startsWith("@surefoot/"))),
    );
});

test("versioning gives every public package, the root and the MCP record one version, which is no new major", () => {
  const copy = tempRepo();
  const plugin = "packages/provider-bridge/claude-plugin/.claude-plugin/plugin.json";
  const wanted = ["*package.json", "pnpm-workspace.yaml", ".changeset", "apps/mcp-server/server.json", plugin];
  for (const path of execFileSync("git", ["ls-files", ...wanted], { cwd: root, encoding: "utf8" })
    .trim()
    .split("\n"))
    cpSync(join(root, path), copy.path(path));
  copy.commit("Copy", { ".changeset/one.md": '---\n"@surefoot/guard": minor\n---\n\nMore.\n' });
  symlinkSync(join(root, "node_modules"), copy.path("node_modules"));
  execFileSync(process.execPath, [join(root, "tools/release/version.mjs")], { cwd: copy.root });

  const [major, minor] = readJson(join(root, "package.json")).version.split(".").map(Number);
  const [record, cli] = ["apps/mcp-server/server.json", "apps/cli/package.json"].map((path) =>
    readJson(copy.path(path)),
  );
  const versioned = [
    ...publicPackages(copy.root).map(({ manifest }) => manifest),
    readJson(copy.path("package.json")),
    readJson(copy.path(plugin)),
    record,
    ...record.packages,
  ];
  expect(new Set(versioned.map(({ version }) => version))).toEqual(new Set([`${major}.${minor + 1}.0`]));
  expect([record.name, record.packages[0].identifier]).toEqual([cli.mcpName, cli.name]);
});
