import { realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { closures } from "@surefoot/runner/findings";
import { listNotes, listTasks, recentVerdicts } from "@surefoot/tasks";
import { globMatcher } from "@surefoot/workspace/internal/patterns";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { reviewIn } from "../findings.js";
import { describeRows, toJson } from "../render/findings.js";
import { inline } from "../terminal.js";

export const about: Run = (context, [given = ""]) =>
  usingBooks(context, async (books) => {
    const { workspace } = books;
    const seen = await reviewIn(context, workspace);
    const path = relative(workspace.root, resolve(realpathSync.native(context.folder), given)).normalize();
    const isOwn = (other: string | null): boolean => other?.normalize() === path;
    const claims = (await recentVerdicts(books)).filter(({ changed }) => changed.some(isOwn));
    const verdicts = claims.map(({ at, verdict, task, findings }) => ({
      at,
      verdict,
      task,
      findings: findings.filter((one) => isOwn(one.path)).map(({ rule }) => rule),
    }));
    const tasks = (await listTasks(books))
      .filter(
        ({ id, scope }) => claims.some(({ task }) => task === id) || (scope.length > 0 && globMatcher(scope)(path)),
      )
      .map(({ id, title, state }) => ({ id, title, state }));
    const notes = (await listNotes(books)).filter(({ paths }) => paths.some((own) => `${path}/`.startsWith(`${own}/`)));
    const findings = seen.findings
      .filter((one) => [one, ...one.related].some((place) => isOwn(place.path)))
      .map(toJson);
    const closed = (await closures(workspace, seen)).filter((one) => isOwn(one.path));
    const lines = (all: readonly string[]): string => all.slice(-10).map(inline).join("\n");
    const sections = Object.entries({
      Findings: describeRows([...findings, ...closed]),
      Tasks: lines(tasks.map(({ id, title, state }) => `${id} (${state}): ${title}`)),
      Verdicts: lines(
        verdicts.map(({ at, verdict, task, findings }) =>
          [at.slice(0, 10), verdict, task ?? [], findings].flat().join("  "),
        ),
      ),
      Notes: lines(notes.map(({ kind, text }) => `${kind}: ${text.slice(0, 300)}`)),
    }).flatMap(([title, text]) => (text ? `${title}\n${text}` : []));
    if (sections.length === 0 && !seen.paths.has(path))
      throw new SurefootError(
        "NO_SUCH_FILE",
        `${given} is not among the repository's files, and nothing is known of it.`,
        { hint: "Check its name and letter case." },
      );
    return {
      json: { path, findings, closed, tasks, verdicts, notes },
      text: sections.join("\n\n") || `Nothing is on record about ${inline(path)}.`,
    };
  });
