import { denialText, explainCommand, guardLog } from "@surefoot/hooks";
import type { GuardMode } from "@surefoot/workspace";
import type { Run } from "../command.js";
import { hostOf } from "../host.js";
import { readText } from "../input.js";
import { openRepository } from "../repository.js";
import { columns, inline, paint } from "../terminal.js";

const MAX_COMMAND_BYTES = 500_000;

export const explain: Run<{ mode?: GuardMode }> = async (context, args, flags) => {
  await openRepository(context);
  const command = args.join() === "-" ? await readText(context, "-", MAX_COMMAND_BYTES) : args.join(" ");
  const { mode, denial, runs, writes, sieved } = await explainCommand(
    command,
    context.folder,
    hostOf(context.data),
    flags.mode,
  );
  const isDenied = denial !== null && (mode === "standard" || mode === "strict");
  const head = isDenied ? paint(["bold", "red"], "DENIED") : paint(["bold", "green"], "NO OBJECTION");
  const lines = [
    `${head} in ${mode} mode${denial ? `${isDenied ? "," : ". Standard mode would deny it,"} by the rule "${denial.rule}"` : ""}.`,
    denial && denialText(denial),
    runs.length > 0 && `Runs: ${inline(runs.join(", "))}`,
    writes.length > 0 && `Writes: ${inline(writes.join(", "))}`,
    !denial && sieved && "Long output would be shortened.",
  ];
  const json = { decision: isDenied ? "deny" : "none", mode, denial, runs, writes, sieved };
  return { json, text: lines.filter(Boolean).join("\n"), status: isDenied ? 1 : 0 };
};

export const log: Run<{ all?: boolean; last?: number }> = async (context, _args, { all, last = 30 }) => {
  const logged = guardLog(await openRepository(context), { all });
  const entries = logged.slice(-last);
  const rows = entries.map(({ at, agent, decision, subject, detail }) => [
    `${at.slice(0, 10)} ${at.slice(11, 19)}Z`,
    inline(agent),
    decision,
    inline([subject.slice(0, 80), detail && `(${detail})`].filter(Boolean).join("  ")),
  ]);
  const earlier =
    logged.length > last ? `${logged.length - last} earlier ones are not shown. Raise --last to see them.\n` : "";
  return {
    json: { entries, total: logged.length },
    text: earlier + (columns(rows) || `No ${all ? "call" : "decision"} is on record here.`),
  };
};
