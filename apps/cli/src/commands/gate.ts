import { printable } from "@surefoot/common";
import { count, short } from "@surefoot/common/internal";
import { describeConsumers } from "@surefoot/indexer/internal/impact";
import { decideGate, findGate, type Gate, listGates, patchOf } from "@surefoot/tasks";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { columns, inline } from "../terminal.js";

export const list: Run<{ all?: boolean }> = async (context, _args, { all }) => {
  const gates = (await usingBooks(context, listGates)).filter(({ state }) => all || state === "open");
  const rows = gates.map(({ id, state, task, findings }) => [
    id,
    state,
    task ?? "",
    count(findings.length, "finding"),
    [...new Set(findings.map(({ rule }) => rule))].join(", "),
  ]);
  return { json: { gates }, text: columns(rows) || "No gate is open." };
};

/** Every finding in full, since this is what an approval covers. */
function describe({ id, state, tree, findings, decision, raise }: Gate): string {
  const decided = decision
    ? [`Decided at ${decision.at} by ${inline(decision.by)}${decision.note && `: ${inline(decision.note)}`}`]
    : [];
  return [
    `Gate ${id} is ${state}.${raise ? "" : ` It was raised for the tree ${short(tree)}.`}`,
    ...decided,
    "",
    ...findings.map(
      ({ rule, message, impact }) =>
        `${rule}: ${message}${impact ? `\n\n${describeConsumers(impact.consumers)}\n` : ""}`,
    ),
  ]
    .join("\n")
    .trimEnd();
}

export const show: Run<{ diff?: boolean }> = (context, [id], flags) =>
  usingBooks(context, async (books) => {
    const gate = await findGate(books, id);
    const diff = flags.diff ? await patchOf(books, gate) : undefined;
    const next = gate.decision
      ? ""
      : `To decide: \`surefoot gate approve ${gate.id} --note "<why>"\`, or \`gate reject\`.`;
    return {
      json: { ...gate, diff },
      text: [describe(gate), diff && printable(diff.replaceAll("\r\n", "\n")).trimEnd(), next]
        .filter(Boolean)
        .join("\n\n"),
    };
  });

function deciding(decision: "approved" | "rejected"): Run<{ note?: string }> {
  return async (context, [id], { note }) => {
    const { gate, verification } = await usingBooks(context, (books) => decideGate(books, id, { decision, note }));
    const now = verification
      ? `The tree ${short(verification.tree)} is now ${verification.verdict}.`
      : gate.raise
        ? `The next run has the ${decision === "approved" ? "new" : "old"} limits.`
        : "Run `surefoot verify` for the present tree's verdict.";
    return { json: { ...gate, verdict: verification?.verdict ?? null }, text: `${describe(gate)}\n\n${now}` };
  };
}

export const approve = deciding("approved");
export const reject = deciding("rejected");
