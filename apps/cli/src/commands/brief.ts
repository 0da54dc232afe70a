import { SurefootError } from "@surefoot/common";
import { type BriefOptions, checkText, createBrief, MAX_TEXT_BYTES } from "@surefoot/ranker";
import type { Run } from "../command.js";
import { readText } from "../input.js";
import { usingIndex } from "../repository.js";

export const brief: Run<BriefOptions & { file?: string }> = async (context, args, { file, ...options }) => {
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
  // Bad text is refused before the wait for a first index.
  checkText(text);
  const result = await usingIndex(context, (view) => createBrief(view, text, options));
  return { json: result, text: result.text };
};
