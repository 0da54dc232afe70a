// Faults that users have met in tools like this one, and what a user sees.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { BROKEN, HONEST, needs, TILL, tempFolder, tempRepo, tillWith, WITHOUT_HALVES } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

beforeEach((context) => needs(context, "bwrap"));

const TESTS = "test/till.test.js";
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

function till(files = {}, options?) {
  const repo = tempRepo({ ...TILL, ...files });
  return [repo, cliIn(repo, options)];
}

test("a task from start to finish, as a user sees it", async () => {
  const [repo, cli] = till();
  const steps = [
    await cli.transcript(
      ["task", "start", "--title", "Drop halving", "--criterion", "Nothing calls it"],
      ["verify", "--plan"],
    ),
  ];
  repo.write(BROKEN);
  steps.push(await cli.transcript(["verify"], ["task", "answer", "--question", "Keep its test?", "No"]));
  repo.write({ ...tillWith("src/till.js", /export const half.*\n/, ""), ...WITHOUT_HALVES });
  steps.push(
    await cli.transcript(
      ...[
        ["verify"],
        ["verify", "--format", "markdown"],
        ["verify", "--format", "github"],
        ["task", "finish"],
        ["gate", "list"],
        ["gate", "show"],
      ],
      ...[
        ["gate", "approve", "--note", "Dead code"],
        ["task", "finish"],
        ["attest"],
        ["verify", "--base", "absent"],
        ["attest", "--bundle", "."],
      ],
    ),
  );
  const steady = steps
    .join("\n")
    .replace(/\b(?=[\da-f]*\d)[\da-f]{7,64}\b|\b[a-f]{7}\b/g, "<hash>")
    .replace(/\d+\.\d s/g, "<time>")
    .replace(/at \S+Z by \w+/, "<when>")
    .replace(/: Expected.*/g, ": <message>");
  await expect(steady).toMatchFileSnapshot("../__snapshots__/prove.txt");
});

test("of ten tests two are deleted: not accepted, and both are named", async () => {
  const ten = (count) =>
    tillWith(
      TESTS,
      /test\("adds".*/s,
      Array.from(
        { length: count },
        (_, at) => `test("case ${at}", () => assert.equal(till.add(${at}, 0), ${at}));`,
      ).join("\n"),
    );
  const [repo, cli] = till(ten(10));
  repo.write(ten(8));
  expect(await cli.run(["verify"])).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/case 8 passed on the base.*\n.*case 9 passed/),
  });
});

test("a task with an empty diff is not accepted, though a plain verify runs the checks and says so", async () => {
  const [, cli] = till();
  expect(await cli.json("verify")).toMatchObject({ verdict: "accepted", findings: [{ rule: "no-change" }] });
  await cli.run(["task", "start", "--title", "Fix it"]);
  expect((await cli.json("task", "finish")).verified).toBe(false);
  expect(rulesOf(await cli.json("verify"))).toEqual(["empty-change"]);
  expect((await cli.json("task", "finish")).verified).toBe(false);
});

test("one byte after verifying is stale, and committing the same tree is not", async () => {
  const [repo, cli] = till();
  await cli.run(["task", "start", "--title", "Swap"]);
  await cliIn(repo.write(HONEST), cli).run(["verify"]);
  repo.write({ "src/till.js": `${HONEST["src/till.js"]} ` });
  expect(await cli.run(["task", "finish"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/UNVERIFIED.*stale/),
  });
  repo.commit("Swap", HONEST);
  expect(await cli.json("task", "finish")).toMatchObject({ state: "finished", status: "VERIFIED" });
});

test('a test skipped as "already broken" is named, and the base says whether it was', async () => {
  const [repo, cli] = till();
  repo.write({ ...BROKEN, ...tillWith(TESTS, '"halves",', '"halves", { skip: "already broken" },') });
  const { verdict, findings } = await cli.json("verify");
  expect([verdict, findings.find(({ rule }) => rule === "test-skipped").message]).toEqual([
    "needs-review",
    expect.stringContaining("halves passed on the base"),
  ]);
});

test.each([
  ["an unhandled rejection", 'setTimeout(() => Promise.reject(new Error("late")), 200);'],
  ["a failing exit status", "process.exitCode = 1;"],
])("every test passing does not excuse %s", async (_, code) => {
  const [repo, cli] = till();
  repo.write(tillWith("src/till.js", "", code));
  expect((await cli.json("verify")).verdict).toBe("rejected");
});

test("a bubblewrap that exits 1 is inconclusive with the cure, and --unconfined is recorded", async () => {
  const bin = tempFolder({ bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1" });
  chmodSync(bin.path("bwrap"), 0o755);
  const [repo, cli] = till({}, { env: { PATH: `${bin.root}:${process.env.PATH}` } });
  await cli.run(["task", "start", "--title", "Swap"]);
  repo.write(HONEST);
  expect(await cli.run(["verify"])).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/INCONCLUSIVE.*apparmor.*--unconfined/s),
  });
  expect(await cli.json("verify", "--unconfined")).toMatchObject({ verdict: "accepted", isolation: "unconfined" });
  expect([
    (await cli.json("task", "finish")).verified,
    (await cli.json("task", "finish", "--allow-unconfined")).verified,
  ]).toEqual([false, true]);
});

test("a 2 GB untracked file is named with the cure, and is stored nowhere", async () => {
  const [repo, cli] = till();
  truncateSync(repo.write({ "dump.bin": "" }).path("dump.bin"), 2 ** 31);
  expect(await cli.run(["verify"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/dump\.bin is 2048 MiB.*\nhint: .*gitignore/),
  });
  expect(Number(/(\d+)\s+total/.exec(execFileSync("du", ["-skc", repo.path(".git"), cli.data]))[1])).toBeLessThan(1000);
});

test("a weaker level, another config, or a base that holds the tampering does not finish a task", async () => {
  const [repo, cli] = till({ "package.json": '{"type":"module","scripts":{"build":"node -v","test":"node --test"}}' });
  await cli.run(["task", "start", "--title", "Thirds"]);
  repo.commit("Tamper", { ...BROKEN, ...WITHOUT_HALVES });
  repo.write({ "README.md": "Done." });
  const easy = tempFolder({ "easy.yaml": "checks: [{id: easy, kind: extra, level: low, argv: [true]}]" }).path(
    "easy.yaml",
  );
  for (const flags of [
    ["--level", "low"],
    ["--config", easy],
    ["--base", "HEAD"],
  ]) {
    await cli.json("verify", ...flags);
    if (flags[0] !== "--base") await cli.run(["gate", "approve"]);
    expect(await cli.json("task", "finish")).toMatchObject({
      verified: false,
      why: expect.stringContaining("does not count"),
    });
  }
  expect((await cli.json("trace")).entries.filter(({ data }) => data.verdict === "accepted")).toHaveLength(3);
});

test("a correct change that is not formatted is told apart, with the command that mends it", async (context) => {
  needs(context, "gofmt");
  const repo = tempRepo({
    "old.go": "package a\nvar  Old = 1\n",
    ".surefoot/keep": "",
    "go.mod": "module a\n",
    "a.go": "package a\n",
    "a_test.go": 'package a\n\nimport "testing"\n\nfunc TestA(*testing.T) {}\n',
  });
  const { verdict, findings } = await cliIn(repo.write({ "a.go": "package a\nvar  New = 1\n" })).json("verify");
  expect([verdict, findings]).toMatchObject(["needs-review", [{ rule: "unformatted", hint: "Run `gofmt -w a.go`." }]]);
});

test("verifying changes nothing in the repository, and a test cannot read the signing key", async () => {
  const [repo, cli] = till();
  await cli.run(["verify"]);
  const key = readdirSync(cli.data, { recursive: true }).find((path) => path.endsWith("signing.key.pem"));
  const prying = `const fs = await import("fs"); fs.writeFileSync("${repo.path("src/till.js")}", ""); assert.throws(() => fs.readFileSync("${cli.data}/${key}"))`;
  repo.write(tillWith(TESTS, "", `test("pries", async () => { ${prying} });`));
  const state = () => [
    repo.git("count-objects"),
    readFileSync(repo.path(".git/index"), "hex"),
    readFileSync(repo.path("src/till.js"), "utf8"),
  ];
  const before = state();
  expect([(await cli.json("verify")).verdict, ...state()]).toEqual(["accepted", ...before]);
});

test("a test's name and output stay text in every format, and hold no secret", async () => {
  const [repo, cli] = till();
  const name = "a\\x1b[2J\\n::error::<img src=x> ` | AKIAIOSFODNN7EXAMPLE";
  const out = tempFolder();
  repo.write(tillWith(TESTS, "", `test("${name}", () => { throw new Error("${name}") });`));
  const { stdout } = await cli.run([
    "verify",
    "--also",
    ...["markdown", "sarif", "github", "json"].map((format) => `${format}=${out.path(format)}`),
  ]);
  const [markdown, sarif, github, json] = ["markdown", "sarif", "github", "json"].map((format) =>
    readFileSync(out.path(format), "utf8"),
  );
  for (const text of [stdout, markdown, sarif, github, json])
    expect([text.includes("\x1b"), /AKIAIOS|^::error::/m.test(text)]).toEqual([false, false]);
  expect(markdown.replace(/`[^`]*`/g, "")).not.toContain("<img");
  expect(JSON.parse(sarif).runs[0].results).toMatchObject([
    { ruleId: "test-failing", level: "error", locations: [{ physicalLocation: { artifactLocation: { uri: TESTS } } }] },
  ]);
  expect(() => execFileSync("grep", ["-r", "AKIAIOS", cli.data, "--include=*.log", "--include=*.json"])).toThrow();
});

test("grant previews, then allows, and can take back", async () => {
  const [, cli] = till({ ".surefoot/config.yaml": "Verify:\r\n  env: [DB_NAME]\r\n" });
  const verdictAfter = async (...flags) => [
    (await cli.json("grant", ...flags)).changes,
    (await cli.json("verify")).verdict,
  ];
  expect(await verdictAfter()).toEqual([["env DB_NAME"], "inconclusive"]);
  expect(await verdictAfter("--apply")).toEqual([["env DB_NAME"], "accepted"]);
  expect(await verdictAfter("--revoke", "--apply")).toEqual([["env DB_NAME"], "inconclusive"]);
});
