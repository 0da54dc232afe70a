import { count } from "@surefoot/common/internal";
import type { TaskProof } from "@surefoot/runner/board";
import { ArrowUpDown, History } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAnswer, useRows } from "../api.js";
import { useChain } from "../chain.js";
import { DiffView } from "../parts/diff.js";
import { Command, LongList, Page, Segments, useChoice, useParam, When } from "../parts/frame.js";
import { Badge, Card, Empty, Time, Words } from "../parts/kit.js";
import { MomentRow } from "../parts/moment.js";
import { Checks, Evidence, Findings } from "../parts/proof.js";
import { Asked, TaskTrust, Work } from "../parts/task.js";

const KINDS = {
  all: "All",
  prompt: "Prompts",
  tool: "Tools",
  guard: "Guard",
  foreman: "Foreman",
  verification: "Verifications",
};

export default function Task({ id, tab: named = "" }: { id: string; tab?: string }): ReactNode {
  const tab = /^(diff|timeline)$/.test(named) ? named : "";
  // An edit to the files writes nothing to the journal.
  const asked = useAnswer("task", { id }, { everyMs: 3000 });
  const chain = useChain(asked.data?.proof?.record.hash);
  const { task, state, change } = asked.data ?? {};
  const tabs = {
    "": "Proof",
    diff: `Diff${change ? ` (${change.files.length + change.more})` : ""}`,
    timeline: "Timeline",
  };
  return (
    <Page
      title={task?.title ?? id}
      above={
        <>
          <Link href="/tasks">Tasks</Link> / {id}
        </>
      }
      below={
        task &&
        state && (
          <>
            <Badge>{state}</Badge>
            <span>
              Opened <Time at={task.startedAt} />
            </span>
          </>
        )
      }
    >
      <When asked={asked}>
        {(seen) => (
          <>
            <TaskTrust seen={seen} chain={chain} />
            <nav className="tabs" aria-label="The task's parts">
              {Object.entries(tabs).map(([path, title]) => (
                <Link
                  key={path}
                  href={`/tasks/${id}${path && `/${path}`}`}
                  aria-current={path === tab ? "page" : undefined}
                >
                  {title}
                </Link>
              ))}
            </nav>
            {tab === "diff" ? (
              <DiffView change={seen.change} />
            ) : tab === "timeline" ? (
              <Timeline id={id} />
            ) : (
              <div className="columns">
                <div className="stack">
                  {seen.proof && <Findings findings={seen.proof.findings} approved={seen.proof.approved} />}
                  {seen.proof ? (
                    <Checks proof={seen.proof} />
                  ) : (
                    <Card title="Checks" flush>
                      <Empty title="No check has run">
                        Its tests on the base and on the candidate appear here, side by side.
                      </Empty>
                    </Card>
                  )}
                  <Asked task={seen.task} />
                  {seen.run && <Work run={seen.run} />}
                </div>
                <div className="stack">
                  <Next seen={seen} />
                  {seen.proof && <Evidence proof={seen.proof} chain={chain} isLive />}
                </div>
              </div>
            )}
          </>
        )}
      </When>
    </Page>
  );
}

function Next({ seen: { task, state, run, proved, proof, behind } }: { seen: TaskProof }): ReactNode {
  const start = useAnswer("about", {}, { live: false }).data?.command ?? "surefoot";
  const gate = state === "approved" ? null : (run?.gate ?? (proof?.verdict === "needs-review" ? proof.gate : null));
  const commands: Partial<Record<typeof state, string | false>> = {
    open: proved ? `task finish ${task.id}` : !behind && "verify",
    approved: `task run ${task.id}`,
    created: `task run ${task.id} --agent <agent>`,
    running: `task cancel ${task.id}`,
    accepted: !run?.applied && `task apply ${task.id}`,
    interrupted: `task run ${task.id}`,
  };
  const command = commands[state];
  return (
    <Card title="Next">
      {gate && (
        <p>
          <Link href={`/gates/${gate}?task=${task.id}`} className="button">
            Review the gate {gate}
          </Link>
        </p>
      )}
      {behind && !proved && (
        <p>
          <Words>{`\`surefoot verify\` answers the newest open task, which is ${behind}. Finish that one first.`}</Words>
        </p>
      )}
      {command ? (
        <Command>{`${start} ${command}`}</Command>
      ) : (
        run?.hint &&
        state !== "accepted" && (
          <p>
            <Words>{run.hint}</Words>
          </p>
        )
      )}
      <p className="quiet">For a pull request, as one HTML file:</p>
      <Command>{`${start} console --export ${task.id}`}</Command>
    </Card>
  );
}

function Timeline({ id }: { id: string }): ReactNode {
  const [kind, [newest, setNewest]] = [
    useChoice("kind", ["all", "prompt", "tool", "guard", "foreman", "verification"]),
    useParam("newest"),
  ];
  const moments = useRows("timeline", {
    id,
    kind: kind[0] === "all" ? undefined : kind[0],
    newest: newest || undefined,
  });
  return (
    <>
      <div className="toolbar">
        <Segments label="Which events" titles={KINDS} choice={kind} />
        <button type="button" className="button plain" onClick={() => setNewest(newest ? "" : "1")}>
          <ArrowUpDown aria-hidden size={14} /> {newest ? "Newest first" : "Oldest first"}
        </button>
      </div>
      <Card title="Timeline" aside={count(moments.data?.total ?? 0, "event")} flush>
        <When asked={moments}>
          {(list) =>
            list.total === 0 ? (
              <Empty icon={History} title="Nothing of this kind is on record">
                Prompts and calls come from a run or a wired agent, and are kept until they are trimmed.
              </Empty>
            ) : (
              <LongList list={list} keyOf={({ place }) => place}>
                {(moment) => (
                  <MomentRow moment={moment}>
                    {moment.record && (
                      <Link href={`/verdicts/${moment.record}`} className="row-end">
                        Record {moment.record}
                      </Link>
                    )}
                  </MomentRow>
                )}
              </LongList>
            )
          }
        </When>
      </Card>
    </>
  );
}
