import { readFileSync } from "node:fs";
import { needs, TILL, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

const OLD = "export function obsolete() {}\n";
const SHOP = {
  ...TILL,
  "src/till.js": `${TILL["src/till.js"]}${OLD}`,
  "src/noisy.js": "debugger;\nrun();\n",
  "README.md": "[a](gone.md)\n",
};
const sarifOf = (...results) =>
  JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "Lint" } }, results }] });

function shop(files = {}) {
  const repo = tempRepo({ ...SHOP, ...files });
  const cli = cliIn(repo);
  return { repo, cli, rules: async (...flags) => (await cli.json("scan", ...flags)).findings.map(({ rule }) => rule) };
}

test("what a user sees", async () => {
  const { cli } = shop({ "a.rs": "fn main() {}\n" });
  const { id } = (await cli.json("scan")).findings.at(-1);
  const lines = [
    "scan --fail-on high --top 2",
    `findings show ${id}`,
    "fix",
    "sentinel",
    `findings dismiss ${id} --reason Kept`,
    "findings about src/till.js",
    "scan --rule nope",
    "findings show f-0000",
  ];
  expect(
    (await cli.transcript(...lines.map((line) => line.split(" ")))).replace(/ at \w{7}\./, " at <commit>."),
  ).toMatchSnapshot();
  expect((await cli.json("brief", "--finding", id)).text).toMatch(
    /^# Mend dead-export in src\/till\.js.*Nothing uses obsolete.*1\. `src\/till\.js`/s,
  );
});

test("CI fails only on what is new since a revision, or is not in the baseline", async () => {
  const { repo, cli, rules } = shop();
  const status = async (...flags) => (await cli.run(["scan", "--fail-on", "medium", ...flags])).status;
  repo.git("mv", "src/noisy.js", "src/renamed.js");
  expect([await status(), await status("--since", "HEAD")]).toEqual([1, 0]);
  await cli.run(["findings", "baseline", "--apply"]);
  expect(await status()).toBe(0);
  repo.write({ "src/new.js": "debugger;\n" });
  expect([await rules(), await rules("--since", "HEAD")]).toEqual([["debug-leftover"], ["debug-leftover"]]);
});

test("a closed finding says whether it was fixed, vanished with its file, or was not looked for", async () => {
  const { repo, cli } = shop();
  await cli.run(["scan"]);
  repo.remove("README.md").write({ "src/till.js": TILL["src/till.js"], "src/noisy.js": "debugger;\nrun(;\n" });
  const { findings } = await cli.json("findings", "--state", "closed");
  expect(Object.fromEntries(findings.map(({ rule, state }) => [rule, state]))).toEqual({
    "broken-link": "vanished",
    "dead-export": "fixed",
    "debug-leftover": "unknown",
  });
});

test("a linter's SARIF is taken in and follows its line, and a malformed one is named and left alone", async () => {
  const { repo, cli } = shop();
  const at = (uri) => [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 2 } } }];
  const result = {
    ruleId: "half",
    level: "error",
    message: { text: "No halves" },
    locations: at(`file://${repo.path("src/till.js")}`),
  };
  repo.write({
    "good.sarif": `\ufeff${sarifOf(result, { ...result, suppressions: [{}] })}`,
    "bad.sarif": sarifOf({ level: 7 }),
    "clean.sarif": sarifOf(),
  });
  const [imported] = (await cli.json("scan", "--import", "good.sarif")).findings;
  expect(imported).toMatchObject({ rule: "lint/half", severity: "high", path: "src/till.js", line: 2 });
  repo.write({ "src/till.js": `\n${SHOP["src/till.js"]}` });
  const { status, stdout, stderr } = await cli.run(["scan", "--import", "bad.sarif", "--format", "sarif"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("bad.sarif is not SARIF 2.1")]);
  const { results } = JSON.parse(stdout).runs[0];
  expect(results).toHaveLength(4);
  expect(results[0]).toMatchObject({
    partialFingerprints: { "surefoot/v1": imported.id },
    locations: [{ physicalLocation: { region: { startLine: 3 } } }],
  });
  expect((await cli.json("scan", "--import", "clean.sarif")).closed).toMatchObject([
    { id: imported.id, state: "fixed" },
  ]);
});

test("the fixer declines for a caller that was added, or a file that was edited, after the scan", async () => {
  const { repo, cli } = shop();
  await cli.run(["scan"]);
  repo.commit("Meanwhile", {
    "src/user.js": 'import { obsolete } from "./till.js";\nobsolete();\n',
    "src/noisy.js": "debugger;\nrun(1);\n",
  });
  const { fixed, declined } = await cli.json("fix", "--apply");
  expect([fixed, repo.git("status", "--short")]).toEqual([[], ""]);
  expect(declined.map(({ rule, why }) => `${rule}: ${why}`)).toEqual([
    "dead-export: it no longer holds",
    "debug-leftover: its file was edited after the scan",
  ]);
});

test("a fix that fails the checks does not reach its file, and the others do", async (context) => {
  needs(context, "bwrap");
  const byText =
    'import test from "node:test";\nimport fs from "node:fs";\ntest("text", () => fs.readFileSync("src/noisy.js", "utf8").match(/^d/)[0]);\n';
  const { repo, cli } = shop({ "test/text.test.js": byText });
  expect(await cli.json("fix", "--apply")).toMatchObject({
    ...{ checked: true, fixed: [{ rule: "dead-export" }] },
    declined: [{ path: "src/noisy.js", why: expect.stringContaining("the checks object") }],
  });
  expect([repo.git("diff", "--name-only"), readFileSync(repo.path("src/till.js"), "utf8")]).toEqual([
    "src/till.js",
    TILL["src/till.js"],
  ]);
  expect((await cli.json("findings", "--state", "closed")).findings).toMatchObject([{ state: "fixed" }]);
});
