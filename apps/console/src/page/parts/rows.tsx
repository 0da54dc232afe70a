import { short } from "@surefoot/common/internal";
import type { TaskRow, VerdictRow } from "@surefoot/runner/board";
import type { ReactNode } from "react";
import type { Answer } from "../api.js";
import { Row } from "./frame.js";
import { Badge, Time } from "./kit.js";

const joined = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join(" · ");

export function TaskLine({
  task: { id, title, state, agent, why, verdict, caveat, isUnapplied, updatedAt },
  isVerifying,
}: {
  task: TaskRow;
  isVerifying?: boolean;
}): ReactNode {
  const isDoubtful = /^(accepted|finished)$/.test(state) && (verdict !== "accepted" || caveat !== null);
  const last =
    verdict && (verdict !== state || isDoubtful) && `last verdict: ${verdict}${caveat ? `, but ${caveat}` : ""}`;
  const detail = joined(id, agent, why ?? last, isUnapplied && "not applied");
  return (
    <Row
      href={`/tasks/${id}`}
      lead={<Badge tone={isDoubtful ? "doubt" : undefined}>{isVerifying ? "verifying" : state}</Badge>}
      title={title}
      detail={detail}
      end={<Time at={updatedAt} />}
    />
  );
}

export function VerdictLine({
  row: { verdict, title, task, tree, record, at, caveat },
}: {
  row: VerdictRow;
}): ReactNode {
  const detail = joined(task, `tree ${short(tree)}`, `record ${record.sequence}`, caveat);
  return (
    <Row
      href={`/verdicts/${record.sequence}`}
      lead={<Badge tone={verdict === "accepted" && caveat ? "doubt" : undefined}>{verdict}</Badge>}
      title={title ?? "A change with no task"}
      detail={detail}
      end={<Time at={at} />}
    />
  );
}

export function GateLine({
  gate: { id, state, title, task, rules, message, openedAt },
}: {
  gate: Answer<"gates">["rows"][number];
}): ReactNode {
  const lead = state === "open" ? <Badge tone="doubt">open-gate</Badge> : <Badge>{state}</Badge>;
  return (
    <Row
      href={`/gates/${id}`}
      lead={lead}
      title={title ?? message}
      detail={joined(id, task, rules.join(", "))}
      end={<Time at={openedAt} />}
    />
  );
}
