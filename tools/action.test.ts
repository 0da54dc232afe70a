import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, root } from "./setup.mjs";
import { BROKEN, HONEST, needs, TILL, tempFolder, tempRepo, WITHOUT_HALVES } from "./testing/src/index.js";

test("actionlint passes the workflows, and a workflow that uses the Action", (context) => {
  needs(context, "actionlint");
  const inputs = '{ base: main, level: high, oracle: a, grant: "true", fail-on-review: "true" }';
  const steps = `[{ id: it, uses: ./, with: ${inputs} }, { run: 'echo "\${{ steps.it.outputs.verdict }}"' }]`;
  const repo = tempRepo({
    "action.yml": readFileSync(`${root}/action.yml`),
    ".github/workflows/ci.yml": readFileSync(`${root}/.github/workflows/ci.yml`),
    ".github/workflows/release.yml": readFileSync(`${root}/.github/workflows/release.yml`),
    ".github/workflows/use.yml": `on: pull_request\njobs: { verify: { runs-on: ubuntu-latest, steps: ${steps} } }`,
  });
  expect(spawnSync("actionlint", { cwd: repo.root, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

test.for([
  [HONEST, "false", 0, "accepted", /^Surefoot: accepted/],
  [BROKEN, "false", 1, "rejected", /^::error .*file=test\/till.test.js/],
  [WITHOUT_HALVES, "false", 0, "needs-review", /^::warning .*line=\d+::/],
  [WITHOUT_HALVES, "true", 3, "needs-review", /^::warning/],
])(
  "the Action's script judges a pull request against its base (%#)",
  ([change, FAIL_ON_REVIEW, status, verdict, annotation], context) => {
    needs(context, "bwrap");
    const [repo, temp] = [tempRepo(TILL), tempFolder({ "tools/keep": "" })];
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD");
    repo.commit("The pull request", change);
    // This checkout is built already.
    symlinkSync(cli, temp.path("tools/start.mjs"));
    const github = {
      GITHUB_ACTION_PATH: temp.root,
      GITHUB_BASE_REF: "main",
      RUNNER_TEMP: temp.root,
      GITHUB_OUTPUT: temp.path("output"),
      GITHUB_STEP_SUMMARY: temp.path("summary"),
    };
    const env = { ...process.env, ...github, BASE: "", LEVEL: "", ORACLE: "", GRANT: "true", FAIL_ON_REVIEW };
    const run = spawnSync("bash", [`${root}/tools/action.sh`], { cwd: repo.root, env, encoding: "utf8" });
    expect([run.status, run.stdout.replace(/.*grant.*\n/, "")]).toEqual([status, expect.stringMatching(annotation)]);
    expect(readFileSync(temp.path("output"), "utf8")).toContain(`verdict=${verdict}\n`);
    expect(readFileSync(temp.path("summary"), "utf8")).toContain(`## Surefoot: ${verdict}`);
  },
);
