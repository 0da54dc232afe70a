import { posix } from "node:path";
import { familyOf } from "../facts/source.js";
import type { Draft } from "../finding.js";
import type { Survey } from "../survey.js";

const MIN_CHANGES = 8;
/** Of the source files. */
const HOTTEST = 0.1;

/** Often-changed files to which no chain of imports leads from a test. */
export function untestedHotspots(survey: Survey): Draft[] {
  const { files, history } = survey.view;
  const code = files.filter((file) => /javascript|python|go/.test(familyOf(file)));
  const tests = code.filter(({ role }) => role === "test");
  const why =
    tests.length === 0
      ? "there are no tests"
      : history.commits.length < MIN_CHANGES
        ? "there is too little history"
        : undefined;
  if (why && code.length > 0) survey.blind.push({ rule: "untested-hotspot", where: ".", why });
  if (why) return [];
  const tested = new Set(tests.flatMap(({ path, language }) => (language === "go" ? posix.dirname(path) : [])));
  const reached = new Set([
    ...tests,
    ...code.filter(({ path, language }) => language === "go" && tested.has(posix.dirname(path))),
  ]);
  for (const file of reached) for (const target of survey.imports(file)) reached.add(target);
  const changesOf = ({ index }: { index: number }): number => survey.changes[index] ?? 0;
  const sources = code
    .filter(({ role, definitions }) => role === "source" && definitions > 0)
    .sort((a, b) => changesOf(b) - changesOf(a));
  return sources
    .slice(0, Math.ceil(sources.length * HOTTEST))
    .filter(
      (file) =>
        changesOf(file) >= MIN_CHANGES &&
        !reached.has(file) &&
        !/\.(config|d)\.\w+$|(^|\/)(\.|scripts\/)/.test(file.path),
    )
    .map((file) => ({
      rule: "untested-hotspot",
      path: file.path,
      line: 1,
      anchor: "",
      message: `${changesOf(file)} recent commits changed it, and no test imports it, even through others.`,
    }));
}
