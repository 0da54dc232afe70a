// Turns the changesets into a version and changelogs, and gives that version to the files that changesets does not know.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { readJson } from "./packages.mjs";

execFileSync("node_modules/.bin/changeset", ["version"], { stdio: "inherit" });
const { version } = readJson("apps/cli/package.json");
const PLUGIN = "packages/provider-bridge/claude-plugin/.claude-plugin/plugin.json";
for (const path of ["package.json", "apps/mcp-server/server.json", PLUGIN])
  writeFileSync(path, readFileSync(path, "utf8").replace(/"version": "[^"]+"/g, `"version": "${version}"`));
