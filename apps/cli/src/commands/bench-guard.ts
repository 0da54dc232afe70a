import { basename } from "node:path";
import { benchCommands, benchHooks, benchSieve } from "@surefoot/bench/internal";
import { redactSecrets } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import { MAX_TEXT_BYTES } from "@surefoot/ranker";
import { openWorkspace } from "@surefoot/workspace";
import type { Run } from "../command.js";
import { hostOf } from "../host.js";
import { givenPath, readText } from "../input.js";
import { openRepository } from "../repository.js";
import { saved } from "../saved.js";
import { columns, inline } from "../terminal.js";

const MAX_LOG_BYTES = 16 * 2 ** 20;
const percent = (part: number, whole: number, digits = 0): string =>
  `${((100 * part) / (whole || 1)).toFixed(digits)}%`;

export const hooks: Run<{ file: string; runs?: number }> = async (context, _args, { file, runs }) => {
  const text = await readText(context, file, MAX_TEXT_BYTES);
  const report = await benchHooks(await openRepository(context), { surefoot: hostOf().self, text, runs });
  const names = { node: "node -e 0", beforeTool: "Before a tool", denial: "A denial", prompt: "A prompt" };
  const rows = Object.entries(report).map(([name, { ms, ratio }]) => [
    names[name as keyof typeof names],
    `${ms} ms`,
    `${ratio}x`,
  ]);
  return saved(context, "hooks", { json: report, text: columns(rows) });
};

export const commands: Run = async (context, args) => {
  const folders = args.length > 0 ? args.map((given) => givenPath(context, given)) : [context.folder];
  const { commands, denied } = await benchCommands(
    await Promise.all(folders.map((folder) => openWorkspace(folder, context))),
  );
  const shown = denied.map((one) => ({ ...one, command: redactSecrets(one.command) }));
  const lines = shown.map(
    ({ file, command, rule, message }) =>
      `${inline(file)}: ${rule}: ${inline(message)}\n  ${inline(command.slice(0, 200))}`,
  );
  const total = `${denied.length} of ${count(commands, "command")} would be denied (${percent(denied.length, commands, 2)}).`;
  return saved(context, "commands", { json: { commands, denied: shown }, text: [...lines, total].join("\n") });
};

export const sieve: Run = async (context, args) => {
  const logs = await benchSieve(
    await Promise.all(
      args.map(async (path) => ({ name: basename(path), text: await readText(context, path, MAX_LOG_BYTES) })),
    ),
  );
  const rows = logs.map(({ name, before, after }) => [
    inline(name),
    `${before}`,
    `${after}`,
    percent(before - after, before),
  ]);
  return saved(context, "sieve", { json: { logs }, text: columns([["Log", "Tokens", "Shortened", "Saved"], ...rows]) });
};
