import { SurefootError } from "@surefoot/common";
import { keyOf } from "@surefoot/common/internal";
import { type IndexOptions, withIndex } from "@surefoot/indexer";
import { languageOf, roleOf, whySkipped } from "@surefoot/indexer/internal";
import { type Config, commitTree, git, type Workspace, workingTree } from "@surefoot/workspace";
import { importCycles } from "./detectors/cycles.js";
import { deadCode } from "./detectors/dead.js";
import { dependencies } from "./detectors/dependencies.js";
import { duplicates } from "./detectors/duplicates.js";
import { untestedHotspots } from "./detectors/hotspots.js";
import { staleInstructions } from "./detectors/instructions.js";
import { brokenLinks } from "./detectors/links.js";
import { secretFiles } from "./detectors/secret-files.js";
import { factsOf } from "./facts/facts.js";
import { familyOf } from "./facts/source.js";
import { type Draft, type Finding, findingsOf } from "./finding.js";
import { RULES, type Rule, type RuleName } from "./rules.js";
import { type Imported, placeImported } from "./sarif/place.js";
import { type Blindness, Survey } from "./survey.js";

export interface ScanOptions extends IndexOptions {
  /** Only these, whether they are on or off. */
  readonly rules?: readonly string[];
  /** The paths of the files that instruct agents. */
  readonly instructions: RegExp;
  readonly imported?: readonly Imported[];
  onScanProgress?(done: number, total: number): void;
}

export interface Scan {
  readonly findings: readonly Finding[];
  /** The rules that ran. */
  readonly rules: readonly string[];
  /** Having no finding there says nothing. */
  readonly couldNotLook: readonly Blindness[];
  /** Files whose code was left alone. */
  readonly unread: readonly { readonly path: string; readonly why: string }[];
  /** Every file and folder, and those files that were looked at. */
  readonly paths: ReadonlySet<string>;
  isLookedAt(path: string): boolean;
}

/** Those that need more than one file, and the rules that each reports. */
const DETECTORS: readonly [(survey: Survey) => Draft[] | Promise<Draft[]>, ...RuleName[]][] = [
  [secretFiles, "secret"],
  [brokenLinks, "broken-link"],
  [staleInstructions, "stale-instruction"],
  [deadCode, "dead-export", "dead-file"],
  [dependencies, "unused-dependency", "undeclared-dependency"],
  [importCycles, "import-cycle"],
  [duplicates, "duplicate"],
  [untestedHotspots, "untested-hotspot"],
];

function rulesFor({ on, off }: Config["scan"], asked: readonly string[] | undefined): string[] {
  const [all, plain] = [
    Object.entries<Rule>(RULES),
    (names: readonly string[]) => names.map((name) => name.trim().toLowerCase().replaceAll("_", "-")),
  ];
  const unknown = plain([...on, ...off, ...(asked ?? [])]).find((name) => !Object.hasOwn(RULES, name));
  if (unknown !== undefined)
    throw new SurefootError("UNKNOWN_RULE", `There is no rule ${unknown}.`, {
      hint: `The rules are ${Object.keys(RULES).join(", ")}.`,
    });
  return all.flatMap(([name, { isOff }]) =>
    (asked ? plain(asked).includes(name) : (!isOff || plain(on).includes(name)) && !plain(off).includes(name))
      ? name
      : [],
  );
}

/** Looks at the working tree, or at the commit or tree that the options name. It writes only to its caches. */
export function scan(workspace: Workspace, options: ScanOptions): Promise<Scan> {
  const tree = async () =>
    options.tree?.files ?? (options.commit ? commitTree(workspace, options.commit) : workingTree(workspace));
  return withIndex(
    workspace,
    async (view) => {
      const rules = rulesFor(view.config.scan, options.rules);
      const facts = await factsOf(workspace, view, keyOf(workspace.root), options.instructions, options.onScanProgress);
      const survey = new Survey(view, facts, tree, (paths) => ignoredAmong(workspace, paths));
      const drafts: Draft[] = view.files.flatMap(
        (file) => survey.of(file).spots?.map((spot) => ({ ...spot, path: file.path })) ?? [],
      );
      for (const [detect, ...own] of DETECTORS)
        if (own.some((rule) => rules.includes(rule))) drafts.push(...(await detect(survey)));
      const imported = options.rules ? [] : await placeImported(survey, options.imported ?? []);
      const { exclude } = view.config.scan;
      const isExcluded =
        exclude.length > 0 ? (await import("@surefoot/workspace/internal/patterns")).lineMatcher(exclude) : () => false;
      const kept = [...drafts.filter(({ rule }) => rules.includes(rule)), ...imported].filter(
        ({ path }) => !path || !isExcluded(path),
      );
      const unread = unreadIn(survey).filter(({ path }) => !isExcluded(path));
      return {
        findings: findingsOf(
          kept.map((draft) => {
            const { index = -1, oid: blob = null } = survey.files.get(draft.path) ?? {};
            return {
              severity: RULES[draft.rule as RuleName]?.severity,
              ...draft,
              changes: survey.changes[index] ?? 0,
              blob,
            };
          }),
        ),
        ...{
          rules,
          unread,
          paths: survey.paths,
          couldNotLook: [...uncovered(survey, rules), ...survey.blind.filter(({ rule }) => rules.includes(rule))],
        },
        isLookedAt: (path) => survey.files.has(path) && !isExcluded(path) && !unread.some((one) => one.path === path),
      };
    },
    options,
  );
}

function unreadIn(survey: Survey): Scan["unread"] {
  const { files, skipped } = survey.view;
  const unseen = skipped.filter(
    ({ path, reason }) =>
      /oversized|unreadable/.test(reason) && languageOf(path) !== "text" && roleOf(path) === "source",
  );
  return [
    ...files.flatMap((file) => [survey.of(file).problem ?? []].flat().map((why) => ({ path: file.path, why }))),
    ...unseen.map(({ path, reason }) => ({ path, why: whySkipped(reason) })),
  ];
}

/** For each rule, the repository's languages that it does not cover. */
function uncovered({ view }: Survey, rules: readonly string[]): Blindness[] {
  const nameOf = (file: (typeof view.files)[number]): string =>
    file.language === "text" ? file.path.replace(/.*\./, ".").toLowerCase() : familyOf(file);
  const languages = [...new Set(view.files.flatMap((file) => (file.role === "source" ? nameOf(file) : [])))].sort();
  const prose = view.files.some(({ path }) => path.endsWith(".rst")) ? [".rst"] : [];
  return rules.flatMap((rule) => {
    const { covers }: Rule = RULES[rule as RuleName];
    const others =
      typeof covers === "string"
        ? rule === "broken-link"
          ? prose
          : []
        : languages.filter((one) => !covers.includes(one));
    return others.length > 0 ? { rule, where: others.join(", "), why: "it does not cover them" } : [];
  });
}

async function ignoredAmong({ root, git: own }: Workspace, paths: readonly string[]): Promise<Set<string>> {
  if (!own || paths.length === 0) return new Set();
  const input = paths.map((path) => `./${path.replaceAll("\0", "")}\0./${path.replaceAll("\0", "")}/\0`).join("");
  const said = await git(root, ["check-ignore", "--no-index", "-z", "--stdin"], { input, accept: [0, 1, 128] });
  const ignored = new Set(said.toString().split("\0"));
  return new Set(paths.filter((path) => ignored.has(`./${path}`) || ignored.has(`./${path}/`)));
}
