import { posix } from "node:path";
import type { Found, Project } from "./project.js";

const MANIFESTS = [
  "pytest.ini",
  "pytest.toml",
  "pyproject.toml",
  "setup.cfg",
  "setup.py",
  "tox.ini",
  "requirements.txt",
];
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;

export function pythonChecks(project: Project): Found[] {
  const manifest = project.first(...MANIFESTS);
  const settings = ["pyproject.toml", "setup.cfg", "tox.ini", "mypy.ini"].map((name) => project.text(name)).join("\n");
  const isConfigured = project.first("pytest.ini", "pytest.toml") || /^\[(tool[.:])?pytest/m.test(settings);
  if (!manifest && !(project.folder === "." && hasLooseTests(project))) return [];

  const python = interpreter(project);
  const tool = (kind: Found["kind"], name: string, ...args: string[]): Found => ({
    kind,
    argv: [...python, "-m", name, ...args],
    why: `the project's settings for ${name}`,
    optional: true,
  });
  const formatter = (...command: [string, ...string[]]): Found => ({
    ...tool("format", ...command, "."),
    lists: "changed",
    fix: [...python, "-m", ...command],
  });
  const usesRuffFormat = /^\[tool\.ruff\.format/m.test(settings) || project.isUsedInCi(/ruff[ -]format/);
  const found: (Found | false)[] = [
    Boolean(isConfigured || project.holds(TEST_FILE)) && {
      kind: "test",
      argv: [...python, "-m", "pytest"],
      why: manifest ? `${manifest} and the tests beside it` : "the test_*.py files",
    },
    // Without a list of files, there is no telling what the project gives to mypy.
    /^\[(tool\.)?mypy\]\n([^[].*\n|\n)*?(files|packages|modules) *=/m.test(settings) && tool("types", "mypy"),
    usesRuffFormat ? formatter("ruff", "format") : /^\[tool\.black\]/m.test(settings) && formatter("black"),
    Boolean(/^\[tool\.ruff/m.test(settings) || project.first("ruff.toml", ".ruff.toml")) &&
      tool("lint", "ruff", "check", "."),
  ];
  return found.filter((check) => check !== false);
}

/** Tests that belong to no project further down. */
function hasLooseTests({ base }: Project): boolean {
  return base.paths.some(
    (path) =>
      TEST_FILE.test(path) &&
      /^((tests?|src)\/.*|[^/]*|[^/]+\/(tests?\/)?[^/]+)$/.test(path) &&
      !MANIFESTS.some((name) => base.files.has(`${path.split("/")[0]}/${name}`)),
  );
}

function interpreter(project: Project): string[] {
  const { machine, folder } = project;
  if (
    project.nearest("uv.lock") &&
    machine.hasProgram("uv") &&
    project.andAbove().some((outer) => machine.hasPath(outer.path(".venv")))
  )
    return ["uv", "run", "--no-sync", "python"];
  const own = project
    .andAbove()
    .flatMap((outer) => [".venv", "venv", "env", ".env"].map((name) => outer.path(`${name}/bin/python`)))
    .find((path) => machine.hasPath(path));
  if (own) return [posix.relative(folder, own)];
  const isPoetry = project.first("poetry.lock") || /^\[tool\.poetry[\].]/m.test(project.text("pyproject.toml"));
  return isPoetry && machine.hasProgram("poetry") ? ["poetry", "run", "python"] : ["python3"];
}
