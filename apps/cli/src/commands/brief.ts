import { existsSync } from "node:fs";
import { estimateTokens, printable, SurefootError } from "@surefoot/common";
import { briefJudgeOf, briefWithNotes, notesOf, rerankerOf } from "@surefoot/hooks/brief";
import { type BriefOptions, checkText, createBrief, MAX_TEXT_BYTES } from "@surefoot/ranker";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { givenPath, readText } from "../input.js";
import { openRepository, usingIndex } from "../repository.js";

export const brief: Run<BriefOptions & { file?: string; finding?: string }> = async (
  context,
  given,
  { file, finding, ...options },
) => {
  const task = finding === undefined ? "" : await findingText(context, finding);
  const args = task ? [task, ...given] : given;
  if ((file === undefined) === (args.length === 0)) {
    throw new SurefootError(
      "BAD_USAGE",
      file === undefined ? "No text was given." : "Both text and --file were given.",
      {
        hint: 'Give one of: surefoot brief "<text>", surefoot brief --file <file>, or --file - to read standard input.',
      },
    );
  }
  const source = file ?? (args.join() === "-" ? "-" : undefined);
  const text = source === undefined ? args.join(" ") : await readText(context, source, MAX_TEXT_BYTES);
  if (source === undefined) refuseReference(context, text.trim());
  // Bad text is refused before the wait for a first index.
  checkText(text);
  const result = await usingIndex(context, async (view, workspace) => {
    const reranker = rerankerOf(workspace);
    const around = {
      root: workspace.root,
      notes: await notesOf(workspace),
      config: view.config,
      judge: briefJudgeOf(workspace, view.config, text),
    };
    return briefWithNotes(
      (budget, signals) => createBrief(view, text, { ...options, budget, signals, reranker }),
      options,
      around,
    );
  });
  const whole = task ? `# ${printable(task)}\n\n${result.text}` : result.text;
  return { json: { ...result, text: whole, tokens: result.tokens + (task ? estimateTokens(task) : 0) }, text: whole };
};

async function findingText(context: Context, id: string): Promise<string> {
  const { findFinding, review, taskTextOf } = await import("@surefoot/runner/findings");
  return taskTextOf([findFinding((await review(await openRepository(context))).findings, id)]);
}

/** An issue's link or its file's name would be searched for as words, and give a useless brief. */
function refuseReference(context: Context, text: string): void {
  if (/^https?:\/\/\S+\/(issues|pull|merge_requests|browse)\/\S+$/.test(text)) {
    const hint = "Paste the issue's text, or pipe it in: gh issue view <number> | surefoot brief --file -";
    throw new SurefootError("BAD_USAGE", "The text is only a link, and Surefoot fetches nothing.", { hint });
  }
  if (/^\S{1,200}\.(md|txt|log)$/i.test(text) && existsSync(givenPath(context, text)))
    throw new SurefootError("BAD_USAGE", "The text is only a file's name.", {
      hint: `To read the issue from it, use --file ${text}.`,
    });
}
