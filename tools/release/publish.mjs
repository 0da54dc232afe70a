// Publishes each package whose version the registry lacks, with provenance. Without --apply it only packs them.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail, pnpm, root, setUp } from "../setup.mjs";
import { publicPackages, readJson, writeJson } from "./packages.mjs";

const apply = process.argv.includes("--apply");
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY = "" } = process.env;
if (apply && !GITHUB_REPOSITORY) fail("Provenance needs GitHub Actions.", "Let the release workflow publish.");

setUp();
for (const { folder, manifest } of publicPackages(root)) {
  const name = `${manifest.name}@${manifest.version}`;
  // So that a release which failed halfway can be run again.
  if (apply && spawnSync("npm", ["view", name, "version"], { encoding: "utf8" }).stdout.trim()) continue;
  const scratch = mkdtempSync(join(tmpdir(), "surefoot-release-"));
  const unpacked = join(scratch, "package");
  // Only pnpm turns `workspace:` ranges into versions.
  if (!pnpm(["--dir", folder, "pack", "--out", join(scratch, "packed.tgz")], "ignore"))
    fail(`${name} could not be packed.`, "Read the lines above.");
  execFileSync("tar", ["xzf", "packed.tgz"], { cwd: scratch });
  copyFileSync(join(root, "LICENSE"), join(unpacked, "LICENSE"));
  // The registry refuses provenance from any other repository than the one that the package names.
  const repository = { type: "git", url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`, directory: folder };
  writeJson(join(unpacked, "package.json"), { ...readJson(join(unpacked, "package.json")), repository });
  const action = apply ? ["publish", "--provenance", "--access", "public"] : ["pack", "--dry-run"];
  execFileSync("npm", [...action, "--ignore-scripts", "--loglevel=warn"], { cwd: unpacked, stdio: "inherit" });
  rmSync(scratch, { recursive: true });
}
// The workflow learns from its output what was published.
if (apply) execFileSync(join(root, "node_modules/.bin/changeset"), ["tag"], { cwd: root, stdio: "inherit" });
