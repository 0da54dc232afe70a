// Which of a change's files are the exam, and not the answer.
import { posix } from "node:path";
import { languageOf } from "@surefoot/indexer";
import type { CheckKind, StoredFile } from "@surefoot/workspace";
import { type Check, runsTests } from "../check.js";
import type { Change, Snapshot } from "../snapshot.js";
import { withInlineTests } from "../syntax/rust.js";
import { readTestFile, type TestFile } from "../syntax/test-file.js";
import { type InUse, mixerFor, reachableScripts } from "./mixed.js";
import { isForTests, isSnapshot, kindsSetBy } from "./roles.js";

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
  /(?:^|[;&|]\s*|\b(?:node|tsx|sh|bash|python3?)\s+(?:-\S+\s+)*|(?:--(?:config|require|import|loader|file)|-[rc])[= ])["']?([\w./-]+\.\w+)/gm;

/** `reported` holds the files, or for Go the folders, whose tests ran on the base. */
export async function findExamEdits(
  sides: Sides,
  checks: readonly Check[],
  reported: ReadonlySet<string>,
): Promise<ExamEdit[]> {
  const context = await readContext(sides, checks);
  const edits = await Promise.all(sides.changes.map((change) => classify(change, sides, { ...context, reported })));
  return edits.filter((edit) => edit !== undefined);
}

interface Context extends InUse {
  readonly kinds: ReadonlySet<CheckKind>;
  /** Files that the test commands themselves name. */
  readonly loaded: readonly string[];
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

  const isCode = languageOf(path) !== "text";
  if (!isForTests(path) && path.endsWith(".rs")) {
    const restored = await withInlineTests(now, old);
    if (restored === now || !change.after) return undefined;
    const carried = change.before ? await withInlineTests(old, now) : null;
    return { path, restored, carried, ...(await readSides(path, old, now, true)) };
  }
  const isLoaded = context.loaded.some((loaded) => path === loaded || path.endsWith(`/${loaded}`));
  const isSetup = /setup|teardown/i.test(path) && context.settings.includes(posix.parse(path).name);
  const hasRun =
    context.reported.has(path) ||
    path.endsWith(".rs") ||
    (path.endsWith("_test.go") && context.reported.has(posix.dirname(path)));
  if (!isForTests(path) && !isLoaded && !isSetup) {
    // A source file may report doctests, or tests that are written inside it.
    const sides = hasRun && !old.includes("import.meta.vitest") ? await readSides(path, old, now, true) : undefined;
    return sides?.before?.tests.length ? { ...whole, ...sides } : undefined;
  }
  if (isLoaded && !isForTests(path)) return { ...whole, role: "config" };
  // New data can do nothing to the base's tests but give them more to try.
  if (!isCode)
    return change.before || /\.(ini|cfg|toml|pth|sh)$|package\.json$/.test(path)
      ? { ...whole, role: "support" }
      : undefined;
  return { ...whole, ...(await readSides(path, old, now, hasRun || !change.before)) };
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
