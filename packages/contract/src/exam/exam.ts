// Which of a change's files are the exam, and not the answer.
import { posix } from "node:path";
import { languageOf } from "@surefoot/indexer/internal";
import type { CheckKind, StoredFile } from "@surefoot/workspace";
import { type Check, runsTests } from "../check.js";
import type { Change, Snapshot } from "../snapshot.js";
import { withInlineTests } from "../syntax/rust.js";
import { readTestFile, type TestFile } from "../syntax/test-file.js";
import { withEmbeddedTests } from "./embedded.js";
import { rulesBehind } from "./makefile.js";
import { mentionsOf } from "./mentions.js";
import { type InUse, mixerFor, reachableScripts } from "./mixed.js";
import { isForTests, isLockfile, isSnapshot, kindsSetBy } from "./roles.js";

type Content = StoredFile | string | null;

export interface ExamEdit {
  readonly path: string;
  /** A `test` file affects only its own tests. `support` and `config` may affect any. */
  readonly role: "test" | "snapshot" | "support" | "config";
  /** The file with the base's exam and the candidate's source, and the other way round. */
  readonly restored: Content;
  readonly carried: Content;
  readonly before: TestFile | null;
  readonly after: TestFile | null;
}

export interface Sides {
  readonly base: Snapshot;
  readonly candidate: Snapshot;
  readonly changes: readonly Change[];
}

const TOOLS: Partial<Record<CheckKind, string[]>> = {
  test: ["jest", "mocha", "ava", "tap", "c8", "nyc", "wireit", "pytest", "coverage"],
  types: ["mypy"],
  format: [
    "prettier",
    "black",
    ...["format", "line-length", "exclude", "extend-exclude", "include"].map((key) => `ruff.${key}`),
  ],
  lint: ["eslintConfig", "xo", "ruff"],
};

/** Files that a command runs or loads, as opposed to those that it builds or checks. */
const LOADED =
  /(?:^|[;&|]\s*|\b(?:node|tsx|sh|bash|python3?)\s+(?:-\S+\s+)*|(?:--(?:config|require|import|loader|file)|-[rc])[= ])["']?([\w./-]+\.\w+|[\w.-]+\/[\w./-]+)/gm;

const DATA = /\.(jsonl?|csv|tsv|xml|txt|ya?ml|out|expected)$/;
/** A runner reads these, but so does the build, so an edit to one is suspect only if the tests depend on it. */
const TRANSFORMS = /(^|\/)((vite|babel)\.config\.\w+|\.babelrc|\.swcrc)$/;

/** `reported` holds the files, or for Go the folders, whose tests ran on the base. */
export async function findExamEdits(
  sides: Sides,
  checks: readonly Check[],
  reported: ReadonlySet<string>,
): Promise<ExamEdit[]> {
  const context = await readContext(sides, checks);
  const edits = await Promise.all(sides.changes.map((change) => classify(change, sides, { ...context, reported })));
  const others = sides.changes.filter((_, at) => !edits[at]);
  return [
    ...(await withSharing(
      edits.filter((edit) => edit !== undefined),
      sides,
    )),
    ...(await dataOfTests(others, sides)),
  ];
}

/** Each look takes a search of the whole tree. */
const MAX_LOOKS = 20;

/** A test file that another imports can break that one too. */
async function withSharing(edits: readonly ExamEdit[], { candidate }: Sides): Promise<ExamEdit[]> {
  const old = edits.filter(
    ({ role, path, restored }) => role === "test" && restored !== null && !/\.(go|rs|java)$/.test(path),
  );
  const users = await Promise.all(old.slice(0, MAX_LOOKS).map(({ path }) => mentionsOf(candidate, path)));
  const shared = old.filter((_, at) => users[at]?.length !== 0);
  return edits.map((edit) => (shared.includes(edit) ? { ...edit, role: "support" } : edit));
}

/** Data that only tests name is theirs, wherever it is kept. */
async function dataOfTests(changes: readonly Change[], { base }: Sides): Promise<ExamEdit[]> {
  const data = changes
    .filter(({ path, before }) => before && DATA.test(path) && !mixerFor(path) && !isLockfile(path))
    .slice(0, MAX_LOOKS);
  const users = await Promise.all(data.map(({ path }) => mentionsOf(base, path)));
  return data
    .filter((_, at) => users[at]?.length && users[at].every(isForTests))
    .map(({ path, before = null, after = null }) => ({
      path,
      role: "support",
      restored: before,
      carried: after,
      before: null,
      after: null,
    }));
}

interface Context extends InUse {
  readonly kinds: ReadonlySet<CheckKind>;
  /** Files that the test commands themselves name. */
  readonly loaded: readonly string[];
  /** The targets that the checks give to Make. */
  readonly targets: readonly string[];
  /** The text of the test runners' settings. */
  readonly settings: string;
  readonly reported: ReadonlySet<string>;
}

async function readContext({ base, candidate }: Sides, checks: readonly Check[]): Promise<Omit<Context, "reported">> {
  const manifests = base.paths.filter((path) => posix.basename(path) === "package.json" && !isForTests(path));
  const settings = base.paths.filter((path) => kindsSetBy(path).includes("test") || /(^|\/)vite\.config\./.test(path));
  await base.load([...manifests, ...settings]);
  const reach = (of: readonly Check[]): Map<string, string> => {
    const named = of.flatMap(({ argv }) => (/^(npm|pnpm|yarn)$/.test(argv[0] ?? "") ? argv.slice(1) : []));
    return reachableScripts(
      named,
      manifests.map((path) => base.json(path)),
      manifests.map((path) => candidate.json(path)),
    );
  };
  const testing = checks.filter(runsTests);
  const builds = reach(checks.filter(({ kind }) => kind === "build"));
  const commands = [
    ...[...reach(testing)].flatMap(([name, text]) => (builds.has(name) ? [] : text)),
    ...testing.map(({ argv }) => argv.join(" ")),
  ];
  const makefiles = checks.flatMap(({ argv, cwd }) =>
    argv[0] === "make" ? ["GNUmakefile", "makefile", "Makefile"].map((name) => posix.join(cwd, name)) : [],
  );
  const kinds = new Set(checks.map((check) => (runsTests(check) ? "test" : check.kind)));
  return {
    kinds,
    targets: checks.flatMap(({ argv: [program, ...args] }) => (program === "make" ? args : [])),
    scripts: new Set(reach(checks).keys()),
    tools: [...kinds].flatMap((kind) => TOOLS[kind] ?? []),
    loaded: [...makefiles, ...[...commands.join("\n").matchAll(LOADED)].map(([, path = ""]) => posix.normalize(path))],
    settings: [
      ...settings.map((path) => base.text(path)),
      ...manifests.map((path) => JSON.stringify([base.json(path).jest, base.json(path).mocha])),
    ].join("\n"),
  };
}

async function classify(change: Change, { base, candidate }: Sides, context: Context): Promise<ExamEdit | undefined> {
  const { path } = change;
  const [old, now] = [base.text(path), candidate.text(path)];
  const whole = { path, restored: change.before ?? null, carried: change.after ?? null, before: null, after: null };
  const mix = mixerFor(path);
  if (mix && !(isForTests(path) && path.includes("/"))) {
    const isNewProject = !change.before && /\.(json|toml|xml|mod)$/.test(path) && !/pytest/.test(now);
    const restored =
      isNewProject || (!change.after && /\.(json|toml|xml|mod)$/.test(path)) ? now : mix(now, old, context);
    return restored === now ? undefined : { ...whole, role: "config", restored, carried: mix(old, now, context) };
  }
  const isViteTests = /(^|\/)vite\.config\./.test(path) && testPart(old) !== testPart(now);
  if (isViteTests || kindsSetBy(path).some((kind) => context.kinds.has(kind))) return { ...whole, role: "config" };
  if (isSnapshot(path)) return { ...whole, role: "snapshot" };

  if (TRANSFORMS.test(path) && context.kinds.has("test")) return { ...whole, role: "support" };
  const isIdle =
    /makefile$/i.test(path) &&
    context.targets.length > 0 &&
    rulesBehind(old, context.targets) === rulesBehind(now, context.targets);
  if (isIdle) return undefined;

  const isCode = languageOf(path) !== "text";
  if (!isForTests(path) && path.endsWith(".rs")) return change.after && testsInRust(change, old, now);
  const isLoaded = context.loaded.some((loaded) => path === loaded || path.endsWith(`/${loaded}`));
  const isSetup = /setup|teardown/i.test(path) && context.settings.includes(posix.parse(path).name);
  const hasRun =
    context.reported.has(path) ||
    path.endsWith(".rs") ||
    (path.endsWith("_test.go") && context.reported.has(posix.dirname(path)));
  if (!isForTests(path) && !isLoaded && !isSetup) {
    const restored = hasRun ? withEmbeddedTests(path, now, old) : now;
    if (restored !== now)
      return {
        path,
        restored,
        carried: withEmbeddedTests(path, old, now),
        ...(await readSides(path, old, now, false)),
      };
    // A file of any name may hold tests. One that is called `testing` may be a library's own, or hold its tests' helpers.
    const isHelper = /(^|\/)testing\.\w+$/.test(path);
    const sides =
      (hasRun && !old.includes("import.meta.vitest")) || isHelper ? await readSides(path, old, now, hasRun) : undefined;
    const isWeaker =
      isHelper &&
      sides?.before?.helpers.assertions.some(
        ({ key }) => !sides.after?.helpers.assertions.some((one) => one.key === key),
      );
    return sides && (sides.before?.tests.length || isWeaker) ? { ...whole, ...sides } : undefined;
  }
  if (isLoaded && !isForTests(path)) return { ...whole, role: "config" };
  // New data can do nothing to the base's tests but give them more to try.
  if (!isCode)
    return change.before || /\.(ini|cfg|toml|pth|sh)$|package\.json$/.test(path)
      ? { ...whole, role: "support" }
      : undefined;
  return { ...whole, ...(await readSides(path, old, now, hasRun || !change.before)) };
}

async function testsInRust({ path, before }: Change, old: string, now: string): Promise<ExamEdit | undefined> {
  const withTests = async (source: string, exam: string): Promise<string> =>
    withEmbeddedTests(path, await withInlineTests(source, exam), exam);
  const restored = await withTests(now, old);
  if (restored === now) return undefined;
  const sides = await readSides(path, old, now, withEmbeddedTests(path, now, old) === now);
  // A helper may serve the tests of other modules.
  const asserted = (file: TestFile | null): string =>
    JSON.stringify(file?.helpers.assertions.map(({ key }) => key) ?? []);
  const role = before && asserted(sides.before) !== asserted(sides.after) ? "support" : sides.role;
  return { path, restored, carried: before ? await withTests(old, now) : null, ...sides, role };
}

function testPart(viteConfig: string): string | undefined {
  return /\btest\s*[:,].*/s.exec(viteConfig)?.[0];
}

async function readSides(
  path: string,
  old: string,
  now: string,
  isRun: boolean,
): Promise<Pick<ExamEdit, "role" | "before" | "after">> {
  const [before, after] = await Promise.all([readTestFile(path, old), readTestFile(path, now)]);
  const hasTests = Boolean(before?.tests.length || after?.tests.length);
  // A Go package's test files are one program, and a Rust module's helpers may serve other files.
  const isShared = /_test\.go$|(^|\/)(conftest\.py|tests\/.+\/.*\.rs)$/.test(path) && before?.rest !== after?.rest;
  return { role: isRun && hasTests && !isShared ? "test" : "support", before, after };
}
