import { subjectOf } from "@surefoot/indexer/internal";
import type { Inquiry } from "../inquiry.js";
import { highest, leaders, type Scores } from "../scores.js";
import { Loans } from "./lending.js";
import type { Signal } from "./signal.js";

const TESTS = 10;

/** Tests speak of behaviour, as issues do. Those that match lend their score to the source they are named after. */
export const testNames: Signal = {
  name: "testNames",
  scale: "absolute",
  nominates: true,
  measure(inquiry, earlier) {
    const { files } = inquiry.view;
    const sources = files.filter(({ index }) => inquiry.roles[index] === "source");
    const squeezed = sources.map(({ path }) => squeeze(path));
    const loans = new Loans(inquiry);
    for (const [test, score] of matchingTests(inquiry, earlier)) {
      const testPath = files[test]?.path ?? "";
      const subject = subjectOf(testPath);
      const namesakes = sources.filter(
        ({ path }, at) => squeezed[at]?.includes(subject) && subjectOf(path) === subject,
      );
      const nearness = namesakes.map(({ path }) => sharedFolders(path, testPath));
      const most = Math.max(...nearness);
      const nearest = namesakes.filter((_, at) => nearness[at] === most);
      for (const { index } of nearest) loans.lend(test, index, score ** 2 / Math.sqrt(nearest.length));
    }
    return {
      values: loans.values.map((value) => Math.min(1, value)),
      reason: (file) => `its test ${loans.lenderOf(file)} matches`,
    };
  },
};

/** The same tests lend to the source that past commits edited together with them. */
export const testHistory: Signal = {
  name: "testHistory",
  scale: "relative",
  measure(inquiry, earlier) {
    const loans = new Loans(inquiry);
    for (const [test, score] of matchingTests(inquiry, earlier)) loans.lendThroughCommits(test, score ** 3);
    return {
      values: loans.values.map(Math.sqrt),
      reason: (file) => `changes with the matching test ${loans.lenderOf(file)}`,
    };
  },
};

/** The best tests, each with a score that is near 1 for the first. */
function matchingTests({ roles }: Inquiry, earlier: Readonly<Record<string, Scores>>): [test: number, score: number][] {
  const scores = new Float32Array(
    roles.map((role, file) => (role === "test" ? (earlier.text?.[file] ?? 0) + (earlier.chunks?.[file] ?? 0) : 0)),
  );
  const most = highest(scores);
  return leaders(scores, TESTS).map((test) => [test, (scores[test] ?? 0) / most]);
}

function sharedFolders(source: string, test: string): number {
  const folders = source.split("/").slice(0, -1);
  return (folders.filter((folder) => test.includes(folder)).length + 1) / (folders.length + 1);
}

function squeeze(name: string): string {
  return name.toLowerCase().replace(/[_-]/g, "");
}
