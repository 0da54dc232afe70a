import { resolve } from "node:path";
import { count } from "@surefoot/common/internal";
import { collectGarbage, restore as restoreBooks } from "@surefoot/tasks";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { givenPath } from "../input.js";
import { writable } from "../output.js";
import { openRepository } from "../repository.js";
import { columns, inline } from "../terminal.js";

export const backup: Run = async (context, [given = ""]) => {
  const file = writable(resolve(context.folder, given));
  await usingBooks(context, ({ journal }) => journal.backup(file));
  return {
    json: { file },
    text: `Wrote ${inline(file)}. It holds every verified patch, so keep it as private as the code.`,
  };
};

export const restore: Run<{ apply?: boolean }> = async (context, [given = ""], { apply = false }) => {
  const result = await restoreBooks(await openRepository(context), givenPath(context, given), { apply });
  const lines = [
    `${inline(given)} is sound, and holds ${count(result.records, "signed record")}.`,
    result.dropped &&
      `It lacks ${count(result.dropped, "record")} of the journal that it ${apply ? "has replaced" : "would replace"}.`,
    apply
      ? "It is now the journal."
      : "Add --apply to put it in the journal's place, and to trust the keys that signed it.",
    result.kept && `What it replaced is kept as ${inline(result.kept)}.`,
  ];
  return { json: { applied: apply, ...result }, text: lines.filter(Boolean).join("\n") };
};

export const gc: Run<{ apply?: boolean; days?: number }> = async (context, _args, flags) => {
  const garbage = await collectGarbage(await openRepository(context), flags);
  const rows = Object.entries(garbage).map(([name, { files, bytes }]) => [
    name,
    count(files, "file"),
    `${(bytes / 2 ** 20).toFixed(1)} MiB`,
  ]);
  const text = `${columns(rows)}\n${flags.apply ? "Deleted." : "Add --apply to delete these."} The journal, the evidence and the keys are never touched.`;
  return { json: { applied: Boolean(flags.apply), ...garbage }, text };
};
