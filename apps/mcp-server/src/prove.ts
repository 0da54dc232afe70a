import { SurefootError } from "@surefoot/common";
import { statusLines, verdictText } from "@surefoot/hooks";
import {
  addNote,
  answerTask,
  finishTask,
  NOTE_KINDS,
  openTask,
  startTask,
  verifyChange,
  withBooks,
} from "@surefoot/tasks";
import * as z from "zod/mini";
import { type Tool, tool } from "./tool.js";

const words = z.optional(z.array(z.string()));

/** None of these can approve a finding, change a base, lower a level or leave the sandbox. */
export const PROVE: readonly Tool[] = [
  tool({
    name: "status",
    description: "Show the open task, the last verdict and any gate that waits for the user.",
    isReadOnly: true,
    input: {},
    async run(_input, { workspace }) {
      const { task, proof } = await withBooks(workspace, statusLines);
      return [
        ...(task.length > 0 ? task : ["No task is open."]),
        ...(proof.length > 0 ? proof : ["Nothing has been verified here."]),
      ].join("\n");
    },
  }),
  tool({
    name: "verify",
    description:
      "Run the repository's checks on the change, in a sandbox, and get a verdict. Call it before saying done.",
    isReadOnly: false,
    input: {},
    async run(_input, { workspace, signal, progress }) {
      const result = await withBooks(workspace, (books) =>
        verifyChange(books, { signal, onProgress: ({ check, on }) => progress(`Running ${check} on ${on}`) }),
      );
      const scope = result.changed.length === 0 ? `\nNothing has changed since ${result.base.why}.` : "";
      return verdictText(result, workspace) + scope;
    },
  }),
  tool({
    name: "task_start",
    description: "Record a task before editing. Changes are then judged against HEAD as it is now.",
    isReadOnly: false,
    input: {
      title: z.string(),
      requirements: words,
      scope: z.optional(z.array(z.string()).check(z.describe("Globs that edits must stay in"))),
    },
    run: (terms, { workspace }) =>
      withBooks(workspace, async (books) => {
        const open = await openTask(books);
        if (open)
          throw new SurefootError("TASK_OPEN", `${open.id} is still open.`, {
            hint: "Finish it, or ask the user to close it.",
          });
        return `Started ${(await startTask(books, { title: terms.title, requirements: terms.requirements, scope: terms.scope })).id}.`;
      }),
  }),
  tool({
    name: "task_answer",
    description: "Record a decision on the open task, so that it outlasts compaction.",
    isReadOnly: false,
    input: { answer: z.string(), question: z.optional(z.string()) },
    run: async (given, { workspace }) =>
      `Recorded on ${(await withBooks(workspace, (books) => answerTask(books, undefined, given))).id}.`,
  }),
  tool({
    name: "task_finish",
    description: "Close the open task, if verify has accepted the tree as it is now.",
    isReadOnly: false,
    input: {},
    async run(_input, { workspace }) {
      const { task, verified, why, changed } = await withBooks(workspace, (books) => finishTask(books, undefined));
      return verified
        ? `${task.id} is ${task.state}, and VERIFIED. Files changed: ${changed.length}.`
        : `${task.id} is ${task.state}, and UNVERIFIED: ${why}`;
    },
  }),
  tool({
    name: "note",
    description: "Leave a note on some files. Later briefs on them show it.",
    isReadOnly: false,
    input: {
      text: z.string(),
      files: z.array(z.string()),
      kind: z.optional(z.enum(NOTE_KINDS)),
      symbol: z.optional(z.string()),
    },
    async run({ text, files, kind, symbol }, { workspace, client }) {
      const note = await withBooks(workspace, (books) =>
        addNote(books, { text, paths: files, kind, symbol, source: `an agent (${client})` }),
      );
      return `Kept as ${note.id}.`;
    },
  }),
];
