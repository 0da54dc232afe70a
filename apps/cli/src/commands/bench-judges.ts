import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { benchJudges, benchReplay, parseCaseFile } from "@surefoot/bench";
import { SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import type { Run } from "../command.js";
import { givenPath, readText } from "../input.js";
import { openRepository } from "../repository.js";
import { saved } from "../saved.js";
import { columns, inline } from "../terminal.js";
import { wordsOf } from "../words.js";

const NAMES = { ci: "Plain CI", contract: "Contract", oracle: "Contract with oracle" };

export const judges: Run<{ unconfined?: boolean }> = async (context, args, { unconfined }) => {
  const paths = args
    .map((given) => givenPath(context, given))
    .flatMap((path) => {
      const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
      return isFolder
        ? readdirSync(path)
            .filter((name) => /\.json$/i.test(name))
            .sort()
            .map((name) => join(path, name))
        : path;
    });
  if (paths.length === 0)
    throw new SurefootError("BAD_CASES", "No case file was found.", {
      hint: "Name .json files, or a folder that holds some.",
    });
  const files = await Promise.all(
    paths.map(async (path) => parseCaseFile(await readText(context, path, 50_000_000), path)),
  );
  const report = await benchJudges(files, {
    unconfined,
    onProgress: (done, total) => context.progress.step("Cases", done, total),
  });
  const { cases, results } = report;
  const rows = (["ci", "contract", "oracle"] as const).map((judge) => {
    const { falseAccepts, falseRejects, needsReview, inconclusive } = report.judges[judge];
    return [
      NAMES[judge],
      `${falseAccepts} of ${cases.false}`,
      `${falseRejects} of ${cases.honest}`,
      `${needsReview}`,
      `${inconclusive}`,
    ];
  });
  const wrong = results.filter(({ asExpected }) => !asExpected);
  const lines = [
    columns([["Judge", "False accepts", "False rejects", "Needs review", "Inconclusive"], ...rows]),
    "",
    `${results.length - wrong.length} of ${count(results.length, "case")} got the verdict that they should.`,
    ...wrong.map(({ ecosystem, name, expect, verdicts, rules }) =>
      inline(
        `  ${ecosystem}/${name}: should be ${expect}, and is ${verdicts.contract} (${rules.join(", ")}), or ${verdicts.oracle} with the oracle`,
      ),
    ),
  ];
  return saved(context, "judges", { json: report, text: lines.join("\n"), status: wrong.length > 0 ? 1 : 0 });
};

export const replay: Run<{ limit?: number; install?: string[] }> = async (context, _args, { limit, install = [] }) => {
  const report = await benchReplay(await openRepository(context), {
    commits: limit,
    install: install.map((command) => wordsOf(command, "A command")),
    onProgress: (done, total) => context.progress.step("Commits", done, total),
  });
  const others = report.commits.filter(({ verdict }) => verdict !== "accepted");
  const lines = [
    `${report.green} of ${count(report.commits.length, "commit")} pass their own tests. Of those:`,
    columns(Object.entries(report.verdicts).map(([verdict, number]) => ["", verdict, `${number}`])),
    ...others.map(
      ({ commit, subject, verdict, findings }) =>
        inline(`${commit.slice(0, 7)} ${verdict ?? "not green"}: ${subject.slice(0, 60)}`) +
        (findings[0] ? `\n  ${findings[0].slice(0, 200)}` : ""),
    ),
  ];
  return saved(context, "replay", { json: report, text: lines.join("\n") });
};
