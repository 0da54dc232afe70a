// `npm test`: sets the checkout up, then runs lint, import rules, types and tests. With arguments, only vitest runs.
import { spawnSync } from "node:child_process";
import { fail, pnpm, setUp } from "./setup.mjs";

/** The programs that tests run, and the Debian package of each. Tests skip what is not required, except in CI. */
const TOOLS = [
  { command: "git", debian: "git", required: true },
  ...(process.platform === "linux" ? [{ command: "bwrap", debian: "bubblewrap" }] : []),
  { command: "zsh", debian: "zsh" },
  { command: "fish", debian: "fish" },
  { command: "/usr/bin/time", debian: "time" },
];

const missing = TOOLS.filter(({ command }) => spawnSync(command, ["--version"]).error);
if (missing.length > 0) {
  const names = missing.map(({ command }) => command).join(", ");
  const hint = `On Debian or Ubuntu: sudo apt-get install ${missing.map(({ debian }) => debian).join(" ")}. On macOS, use Homebrew.`;
  if (process.env.CI || missing.some(({ required }) => required)) fail(`The tests need ${names}.`, hint);
  console.error(`warning: Tests that need ${names} will be skipped.\nhint: ${hint}`);
}

setUp();

const filters = process.argv.slice(2);
const checks = {
  lint: ["biome", "check", "--error-on-warnings", "."],
  imports: ["depcruise", "--config", "tools/import-rules.mjs", "packages", "apps"],
  types: ["tsc"],
};
const steps = Object.entries({ ...(filters.length > 0 ? {} : checks), tests: ["vitest", "run", ...filters] });
const failed = steps.filter(([, command]) => !pnpm(["exec", ...command], 1)).map(([name]) => name);
console.log(failed.length > 0 ? `Failed: ${failed.join(", ")}.` : `Passed: ${steps.map(([name]) => name).join(", ")}.`);
process.exitCode = failed.length > 0 ? 1 : 0;
