import { tempFolder } from "@surefoot/testing";
import { expect, test } from "vitest";
import { configured, project, withScripts } from "../../test/helpers.js";
import { spell } from "../check.js";

const env = () => ({ PATH: tempFolder({ pnpm: "", yarn: "", uv: "", poetry: "" }).root });
const commandsOf = async (repo, options = {}) =>
  (await repo.plan({ env: env(), ...options })).checks.map(
    ({ argv, cwd, nested }) => spell(argv, cwd).replace(/ -.*(?= \w+$)/, "") + (nested ? " (nested)" : ""),
  );
const TESTS = { "tests/test_a.py": "" };

test.each([
  [
    withScripts({ test: "jest", build: "tsc", typecheck: "tsc", lint: "eslint", start: "node ." }),
    ["npm run build", "npm run test", "npm run typecheck"],
  ],
  [{ ...withScripts({ test: "jest" }), "yarn.lock": "" }, ["yarn run test"]],
  [withScripts({ test: 'echo "Error: no test specified" && exit 1' }), []],
  [{ "package.json": '\ufeff{\r\n"scripts": {"test": "jest"}}' }, ["npm run test"]],
  [
    { "package.json": "{}", "pnpm-workspace.yaml": "", "packages/é a/package.json": '{"scripts":{"test":"jest"}}' },
    ["cd 'packages/é a' && pnpm run test"],
  ],
  [
    { ...withScripts({ test: "jest" }), "web/package.json": '{"scripts":{"test":"jest"}}', "examples/a/go.mod": "" },
    ["npm run test", "cd web && npm run test (nested)"],
  ],
  [TESTS, ["python3 pytest"]],
  [{ ...TESTS, "pyproject.toml": "[tool.poetry]" }, ["poetry run python pytest"]],
  [{ "api/pyproject.toml": "", "api/tests/test_a.py": "" }, ["cd api && python3 pytest"]],
  [{ "go.mod": "", Makefile: "test:\n" }, ["go build -o /dev/null ./...", "go test ./...", "gofmt -l ."]],
  [{ "Cargo.toml": "[workspace]", "a/Cargo.toml": "" }, ["cargo build --workspace", "cargo test --workspace"]],
  [{ "pom.xml": "<module>a</module>", "a/pom.xml": "" }, ["mvn compile", "mvn test"]],
  [{ Makefile: "test := 1\nall check: a\n" }, ["make all", "make check"]],
  [
    { "go.mod": "", ...configured({ checks: [{ id: "mine", argv: ["sh", "t.sh"], cwd: "./a/" }] }) },
    ["cd a && sh t.sh"],
  ],
])("%j gives %j", async (files, commands) => expect(await commandsOf(project(files))).toEqual(commands));

test("a virtualenv in the checkout is used, through uv if the project has its lockfile", async () => {
  const installed = (files) => project({ ...TESTS, ".gitignore": ".venv", ...files }).write({ ".venv/bin/python": "" });
  expect(await commandsOf(installed({}))).toEqual([".venv/bin/python pytest"]);
  expect((await installed({ "uv.lock": "" }).plan({ env: env() })).checks[0].argv.join(" ")).toBe(
    "uv run --no-sync python -m pytest",
  );
});

test("a level runs only its checks, and checks and config come from the base alone", async () => {
  const repo = project(withScripts({ test: "jest", build: "tsc", lint: "eslint" }));
  repo.write({ "package.json": "{}", ...configured({ checks: [{ id: "easy", argv: ["true"] }] }) });
  expect(await commandsOf(repo, { level: "low" })).toEqual(["npm run build"]);
  expect(await commandsOf(repo, { level: "high" })).toEqual(["npm run build", "npm run test", "npm run lint"]);
});

test("a protected entry that matches nothing is an error", async () => {
  const repo = project({ "db/a.sql": "", ...configured({ protected: ["db/", "migratoins/"] }) });
  await expect(repo.plan()).rejects.toMatchObject({
    code: "BAD_CONFIG",
    message: expect.stringContaining("migratoins/"),
  });
});
