import type { CheckKind } from "@surefoot/workspace";

const TESTS: readonly CheckKind[] = ["test", "integration", "race"];

/** Files that tell a tool what to check, and the kinds of check that read them. */
const SETTINGS: [RegExp, readonly CheckKind[]][] = [
  [
    /^((vitest|jest|ava|karma|playwright)(\.[\w-]+)*\.(config|conf|workspace|projects)(\.[\w-]+)*\.\w+|\.(mocha|c8|nyc|tap)rc(\.\w+)?|mocha\.opts)$/,
    TESTS,
  ],
  [
    /^(\.?pytest\.(ini|toml)|\.coveragerc|(site|user)customize\.py|pytest\.py|nextest\.toml|junit-platform\.properties)$/,
    TESTS,
  ],
  [/^(turbo\.jsonc?|nx\.json|lerna\.json|(maven|jvm)\.config)$/, TESTS],
  [/^(tsconfig[\w.-]*\.json|\.?mypy\.ini)$/, ["types"]],
  [/^(\.prettier(rc(\.\w+)?|ignore)|prettier\.config\.\w+|\.?rustfmt\.toml)$/, ["format"]],
  [/^(biome\.jsonc?|\.?ruff\.toml)$/, ["format", "lint"]],
  [/^(\.eslint(rc(\.\w+)?|ignore)|eslint\.config\.\w+|\.?clippy\.toml)$/, ["lint"]],
];

const TEST_NAME =
  /^(test_.*\.py|.*_test\.(py|go)|(conftest|tests)\.py|tests?\.([cm]?[jt]s|rs)|.*[._-](test|spec|test-d)\.[cm]?[jt]sx?|test-.*\.[cm]?js)$/;
const HELPER_NAME =
  /^((vitest|jest|mocha|test)s?[._-]?setup|setup[._-]?(tests?|vitest|jest)|test[._-]?(utils?|helpers?))\./i;
const TEST_FOLDER =
  /(^|\/)(tests?|specs?|__(tests?|mocks|fixtures|snapshots)__|test[_-]?(data|utils?|helpers?)|e2e|fixtures)\/|^testing\//i;
const SNAPSHOT = /\.(snap|snapshot|golden|ambr|approved\.\w+)$|(^|\/)__snapshots__\//;

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function kindsSetBy(path: string): readonly CheckKind[] {
  return /(^|\/)\.cargo\/config(\.toml)?$/.test(path)
    ? TESTS
    : (SETTINGS.find(([pattern]) => pattern.test(nameOf(path)))?.[1] ?? []);
}

/** Whether a path is a test, or something that only tests use. */
export function isForTests(path: string): boolean {
  return (
    !/(^|\/)src\/main\//.test(path) &&
    (TEST_NAME.test(nameOf(path)) || HELPER_NAME.test(nameOf(path)) || TEST_FOLDER.test(path) || isSnapshot(path))
  );
}

export function isSnapshot(path: string): boolean {
  return SNAPSHOT.test(path);
}

export function isLockfile(path: string): boolean {
  return /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun|uv|poetry|Cargo|Pipfile)\.lock|go\.sum)$/.test(
    nameOf(path),
  );
}
