// `npm test`: sets the checkout up, then runs lint, import rules, types, a scan and tests. With arguments, only vitest runs.
import { spawnSync } from "node:child_process";
import { IN_CI, install, RECIPES } from "./agents/index.mjs";
import { fail, pnpm, setUp } from "./setup.mjs";

/** The programs that tests run, and how to get each. Tests skip what is missing, except git, and except in CI. */
const TOOLS = {
  "apt-get install": {
    git: "git",
    bwrap: "bubblewrap",
    zsh: "zsh",
    fish: "fish",
    "/usr/bin/time": "time",
    make: "make",
    openssl: "openssl",
    pytest: "python3-pytest",
    go: "golang-go",
    cargo: "cargo",
    psql: "postgresql",
    ip: "iproute2",
    chromium: "chromium",
    "redis-server": "redis-server",
  },
  "micromamba install -c conda-forge": { cosign: "cosign", actionlint: "actionlint" },
};

for (const [installer, packages] of Object.entries(TOOLS)) {
  const missing = Object.keys(packages).filter((command) => spawnSync(command, ["--version"]).error);
  if (missing.length === 0) continue;
  const hint = `Run \`${installer} ${missing.map((command) => packages[command]).join(" ")}\`, or the like for your system.`;
  if (process.env.CI || missing.includes("git")) fail(`The tests need ${missing.join(", ")}.`, hint);
  console.error(`warning: Tests that need ${missing.join(", ")} will be skipped.\nhint: ${hint}`);
}

setUp();

// `--agents` fetches a test copy of every agent's CLI. CI has two of them.
const wantsAgents = process.argv.includes("--agents");
for (const agent of wantsAgents ? Object.keys(RECIPES) : process.env.CI ? IN_CI : []) install(agent);

const filters = wantsAgents ? ["agents.test"] : process.argv.slice(2);
const checks = {
  lint: ["biome", "check", "--error-on-warnings", "."],
  imports: ["depcruise", "--config", "tools/import-rules.mjs", "packages", "apps"],
  types: ["tsc"],
  scan: ["node", "apps/cli/dist/surefoot.cjs", "scan", "--fail-on", "low", "--data", "node_modules/.cache/surefoot"],
};
const steps = Object.entries({ ...(filters.length > 0 ? {} : checks), tests: ["vitest", "run", ...filters] });
const failed = steps.filter(([, command]) => !pnpm(["exec", ...command], 1)).map(([name]) => name);
console.log(failed.length > 0 ? `Failed: ${failed.join(", ")}.` : `Passed: ${steps.map(([name]) => name).join(", ")}.`);
process.exitCode = failed.length > 0 ? 1 : 0;
