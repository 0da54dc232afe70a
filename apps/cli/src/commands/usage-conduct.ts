import { SurefootError } from "@surefoot/common";
import { count, money, percent, whole } from "@surefoot/common/internal";
import { savingsOf, storiesWithMaps, uptakeOf } from "@surefoot/hooks/account";
import { costliestOutputs, findWaste, replaySieve, storiesOf } from "@surefoot/usage/conduct";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { columns, inline } from "../terminal.js";
import { pricesOf, select, type TranscriptFlags } from "../transcripts.js";

async function selectHere(context: Context, flags: TranscriptFlags) {
  const { selection, workspace } = flags.all ? { selection: null, workspace: null } : await select(context, flags);
  if (workspace) return { selection, workspace };
  throw new SurefootError("BAD_USAGE", "This is measured for one repository at a time.", {
    hint: "Leave out --all, and name one with -C.",
  });
}

export const outputs: Run<TranscriptFlags> = async (context, _args, flags) => {
  const { selection, workspace } = await select(context, flags);
  const found = costliestOutputs(storiesOf(selection), await pricesOf(context, workspace, flags), flags.top ?? 20);
  const rows = found.map(({ tokens, carried, dollars, conversation, turn, what }) =>
    [whole(tokens), whole(carried), money(dollars), `${conversation.slice(-8)}:${turn}`, what.slice(0, 70)].map(inline),
  );
  const note = "These are estimates. Every later call, up to a compaction, is sent an output again.";
  const text = `${columns([["tokens", "times sent", "cost", "turn", "call"], ...rows], [0, 1, 2])}\n\n${note}`;
  return { json: { outputs: found }, text: rows.length > 0 ? text : "No tool output is on record." };
};

/** As in 3-5, 9. */
function spans(turns: readonly number[]): string {
  const starts = turns.filter((turn) => !turns.includes(turn - 1));
  const ends = turns.filter((turn) => !turns.includes(turn + 1));
  const all = starts.map((start, at) => (start === ends[at] ? `${start}` : `${start}-${ends[at]}`));
  return all.slice(0, 8).join(", ") + (all.length > 8 ? " and more" : "");
}

export const waste: Run<TranscriptFlags> = async (context, _args, flags) => {
  const { selection, workspace } = await selectHere(context, flags);
  const found = findWaste(storiesWithMaps(workspace, { ...selection, since: 0 }), selection.since);
  const { top = 20 } = flags;
  const findings = found.findings
    .slice(0, top)
    .map(({ rule, message, advice, agent, conversation, child, turns, at, tokens }) =>
      [
        `${rule}: ${message}`,
        `  ${agent} ${conversation}${child ? `, child ${child}` : ""}, ${at?.slice(0, 10)}, turns ${spans(turns)}: ${count(tokens, "token")}`,
        `  ${advice}`,
      ]
        .map(inline)
        .join("\n"),
    );
  const signals = found.signals.map(({ rule, state, median, bar }) => [rule, state, `${median ?? ""}`, `${bar ?? ""}`]);
  const parts = [
    ...findings,
    found.findings.length > top && `${count(found.findings.length - top, "more finding")}: --top shows them.`,
    columns([["signal", "", "median", "bar"], ...signals], [2, 3]),
    `From ${count(found.threads, "thread")}.${found.signals.some(({ state }) => state === "unknown") ? " A signal is unknown until five threads here can be measured for it." : ""}`,
  ];
  return { json: found, text: parts.filter(Boolean).join("\n\n") };
};

export const savings: Run<TranscriptFlags> = async (context, _args, flags) => {
  const { selection, workspace } = await selectHere(context, flags);
  const account = savingsOf(workspace, selection);
  const { lines, net, netMeasured, observed, conversations } = account;
  const signed = (tokens: number): string => (tokens > 0 ? "+" : "") + whole(tokens);
  const rows = lines.map(({ item, count, tokens, basis }) => [item, whole(count), signed(tokens), basis]);
  const sums = [
    ["net", "", signed(net), "estimated"],
    ["net of what is measured", "", signed(netMeasured), "measured"],
  ];
  const remarks = [
    `In ${count(conversations, "wired conversation")}, Surefoot ${net < 0 ? "put in more than it kept out" : "kept out at least what it put in"}.`,
    observed > 0 && `Where the guard only observed, the sieve would have kept out ${count(observed, "token")} more.`,
    "A token is taken as four characters. What a brief saves in searching is not known, and is not claimed.",
  ];
  const text = `${columns([["", "count", "tokens", ""], ...rows, ...sums], [1, 2])}\n\n${remarks.filter(Boolean).join("\n")}`;
  const isEmpty = lines.every((line) => line.count === 0);
  return {
    json: account,
    text: isEmpty ? "No hook has run here. `surefoot sieve replay` shows what the sieve would have saved." : text,
  };
};

export const uptake: Run<TranscriptFlags> = async (context, _args, flags) => {
  const { selection, workspace } = await selectHere(context, flags);
  const found = uptakeOf(workspace, selection);
  const { conversations, without, surfaces, briefs } = found;
  const rows = surfaces.map(({ surface, used, chances, share, when }) => [
    surface,
    `${used} of ${chances}`,
    percent(share),
    when,
  ]);
  const lines = [
    conversations > 0 &&
      `${columns([["surface", "used in", "", "a conversation had the chance if"], ...rows], [1, 2])}\n`,
    briefs.files > 0 &&
      `Briefs held ${briefs.held} of the ${count(briefs.files, "file")} that were then edited, and all of them in ${briefs.heldAll} of ${count(briefs.conversations, "conversation")}.`,
    `Surefoot was in ${count(conversations, "conversation")} here, and not in ${without}.`,
  ];
  return { json: found, text: lines.filter(Boolean).join("\n") };
};

export const sieve: Run<TranscriptFlags> = async (context, _args, flags) => {
  const effect = replaySieve((await select(context, flags)).selection);
  const cells = ({ shortened, outputs, before, after }: Omit<typeof effect, "threads" | "programs">): string[] => [
    ...[`${whole(shortened)} of ${whole(outputs)}`, whole(before), whole(after)],
    percent(before > 0 ? 1 - after / before : null),
  ];
  const rows = [
    ...effect.programs.slice(0, 10).map((one) => [inline(one.program).slice(0, 40), ...cells(one)]),
    ["all tool output", ...cells(effect)],
  ];
  const text = `${columns([["program", "shortened", "characters", "after", "saved"], ...rows], [1, 2, 3, 4])}\n\nFrom ${count(effect.threads, "thread")}. Output counts only as far as the agent passed it on.`;
  return {
    json: effect,
    text:
      effect.outputs > 0
        ? text
        : `No tool output is on record${flags.all ? "" : " for this repository. --all looks at every one"}.`,
  };
};
