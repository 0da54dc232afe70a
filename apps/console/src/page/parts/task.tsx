import { count, money, short, whole } from "@surefoot/common/internal";
import type { RunReport } from "@surefoot/runner";
import type { Chain, TaskProof } from "@surefoot/runner/board";
import { ShieldAlert, ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { duration } from "../format.js";
import { Banner, Card, Facts, Words } from "./kit.js";
import { Unproven, VerdictBanner } from "./proof.js";

export function TaskTrust({
  seen: { proof, proved, stale, why },
  chain,
}: {
  seen: TaskProof;
  chain: Chain | undefined;
}): ReactNode {
  if (proof && !chain?.ok) return <Unproven chain={chain} />;
  if (!proof)
    return (
      <Banner tone="plain" icon={ShieldQuestion} title="Not verified">
        {why}
      </Banner>
    );
  if (!proved && (stale || proof.verdict === "accepted"))
    return (
      <Banner tone="doubt" icon={ShieldAlert} title="Not proved">
        {why} The record below said {proof.verdict}.
      </Banner>
    );
  return <VerdictBanner proof={proof} title={proved ? "Proved" : undefined} />;
}

const listed = (items: readonly string[]): ReactNode =>
  items.length > 0 && (
    <ul>
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );

export function Asked({ task }: { task: TaskProof["task"] }): ReactNode {
  const facts = {
    Requirements: listed(task.requirements),
    "Done when": listed(task.criteria),
    "Not asked": listed(task.nonGoals),
    Scope: task.scope.join(", "),
    "Required tests": listed(task.require),
    Decided: listed(task.answers.map(({ question, answer }) => [question, answer].filter(Boolean).join(" "))),
  };
  if (!task.description && !Object.values(facts).some(Boolean)) return null;
  return (
    <Card title="What was asked">
      {task.description && <p className="prose">{task.description}</p>}
      <Facts facts={facts} />
    </Card>
  );
}

export function Work({
  run: { sessions, attempts, spent, limits, branch, commit, review, why, applied },
}: {
  run: RunReport;
}): ReactNode {
  const last = sessions.at(-1);
  const of = (limit: string | 0 | undefined): string => (limit ? ` of ${limit}` : "");
  if (!last && !why) return null;
  return (
    <Card title="The run">
      <Facts
        facts={{
          Worker: last && [last.agent, last.model].filter(Boolean).join(", on "),
          Ended: why && <Words>{why}</Words>,
          Used:
            last && `${count(attempts, "attempt")}, ${count(spent.turns, "turn")}, ${duration(spent.minutes * 60_000)}`,
          Tokens:
            last &&
            (spent.tokens === null
              ? "not reported"
              : `${whole(spent.tokens)}${of(limits.tokens && whole(limits.tokens))} (${spent.estimated ? "estimated" : "measured"})`),
          Cost:
            last &&
            (spent.dollars === null
              ? "unknown"
              : `${money(spent.dollars)}${of(limits.dollars && money(limits.dollars))} (estimated)`),
          Guard: sessions.some(({ hooks }) => hooks === "skipped") && "Its hooks did not fire, so it was not in force.",
          Branch: branch && (
            <>
              <code>{branch}</code> at {short(commit ?? "")}
            </>
          ),
          Applied: applied && <code>{short(applied)}</code>,
          Review: review && `${review.agent} ${review.approves ? "approves" : "does not approve"}. ${review.summary}`,
          "It said": last?.said && <span className="prose">{last.said.slice(0, 600)}</span>,
        }}
      />
    </Card>
  );
}
