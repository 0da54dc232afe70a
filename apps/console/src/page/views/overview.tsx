import { count, money, short, whole } from "@surefoot/common/internal";
import { CircleCheck, Coffee, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Answer, useAnswer } from "../api.js";
import { compact } from "../format.js";
import { Bar, Page, Stat, When } from "../parts/frame.js";
import { Badge, Card, Empty, Facts, Note, Words } from "../parts/kit.js";
import { GateLine, TaskLine, VerdictLine } from "../parts/rows.js";

const MOST = 5;

export function Overview(): ReactNode {
  return (
    <Page title="Overview">
      <When asked={useAnswer("overview", {}, { everyMs: 30_000 })}>{(glance) => <Glance glance={glance} />}</When>
    </Page>
  );
}

function Glance({ glance }: { glance: Answer<"overview"> }): ReactNode {
  const { counts, active, verifying, waiting, ready, gates, verdicts, day, problem } = glance;
  const loose = verifying.filter(({ task }) => task === null);
  const stalled = [...waiting.filter(({ id }) => !gates.some(({ task }) => task === id)), ...ready];
  const all = (href: string, text: string): ReactNode => <Link href={href}>{text}</Link>;
  return (
    <>
      {problem && <Note tone="bad">{`The gates are not known. ${problem} Run \`surefoot attest\`.`}</Note>}
      <div className="stats">
        <Stat label="In progress" value={whole(counts.active)}>
          {verifying.length > 0 ? `${whole(verifying.length)} being verified` : `of ${count(counts.tasks, "task")}`}
        </Stat>
        <Stat label="Open gates" value={problem ? "unknown" : whole(counts.gates)}>
          {count(counts.waiting, "task")} waiting for you
        </Stat>
        <Stat label="Finished" value={whole(counts.done)}>
          {counts.ready > 0 ? `${whole(counts.ready)} ready to apply` : `${count(counts.verdicts, "verdict")} signed`}
        </Stat>
        <Stat label="Spent today on runs" value={money(day.spent.dollars)}>
          {day.spent.dollars === null
            ? "a worker reported no cost"
            : day.limits.dollars
              ? `of ${money(day.limits.dollars)}, estimated`
              : "estimated, with no limit set"}
        </Stat>
      </div>
      <div className="columns">
        <div className="stack">
          <Card
            title="Needs you"
            aside={
              counts.waiting + counts.gates > 0 && (
                <>
                  {all("/gates", "Gates")}
                  {all("/tasks?show=waiting", "Tasks")}
                </>
              )
            }
            flush
          >
            {gates.slice(0, stalled.length > 0 ? 3 : MOST).map((gate) => (
              <GateLine key={gate.id} gate={gate} />
            ))}
            {stalled.slice(0, MOST - Math.min(3, gates.length)).map((task) => (
              <TaskLine key={task.id} task={task} />
            ))}
            {gates.length + stalled.length === 0 && (
              <Empty icon={CircleCheck} title="Nothing is waiting for you">
                Gates, runs that have stopped short, and branches that are ready to apply appear here.
              </Empty>
            )}
          </Card>
          <Card title="In progress" aside={counts.active > 0 && all("/tasks?show=active", "See all")} flush>
            {loose.length > 0 && <Note tone="busy">A change with no task is being verified.</Note>}
            {active.slice(0, MOST).map((task) => (
              <TaskLine key={task.id} task={task} isVerifying={verifying.some((one) => one.task === task.id)} />
            ))}
            {active.length + loose.length === 0 && (
              <Empty
                icon={Coffee}
                title="No task is in progress"
                command='surefoot task start --title "<what is asked>"'
              />
            )}
          </Card>
          <Card title="Latest verdicts" aside={counts.verdicts > 0 && all("/verdicts", "See all")} flush>
            {verdicts.slice(0, MOST).map((row) => (
              <VerdictLine key={row.record.sequence} row={row} />
            ))}
            {verdicts.length === 0 && (
              <Empty icon={ShieldCheck} title="Nothing has been verified yet" command="surefoot verify" />
            )}
          </Card>
        </div>
        <div className="stack">
          <Card title="This checkout">
            <When asked={useAnswer("checkout", {}, { everyMs: 4000 })}>{(checkout) => <Checkout {...checkout} />}</When>
          </Card>
          <Budget day={day} />
          <Card title="Agents" flush>
            <When asked={useAnswer("agents", {}, { live: false, everyMs: 60_000 })}>
              {(agents) => <Agents {...agents} />}
            </When>
          </Card>
        </div>
      </div>
    </>
  );
}

function Checkout({ tree, verdict, index }: Answer<"checkout">): ReactNode {
  const word = tree.proved
    ? "accepted"
    : !verdict
      ? "none-yet"
      : verdict.stale
        ? "stale"
        : verdict.verdict === "accepted"
          ? "unverified"
          : verdict.verdict;
  return (
    <Facts
      facts={{
        Verdict: <Badge>{word}</Badge>,
        Why: word === "unverified" && `It was accepted, but ${verdict?.caveat ?? "on other terms than count here"}.`,
        Branch: tree.branch && <code>{tree.branch}</code>,
        Tree:
          tree.id === null ? (
            tree.problem
          ) : (
            <>
              <code>{short(tree.id)}</code>{" "}
              {tree.uncommitted > 0 ? count(tree.uncommitted, "uncommitted file") : "all committed"}
            </>
          ),
        Index:
          index.kind === "built"
            ? `${count(index.files, "file")}${index.changed > 0 ? `, ${index.changed} changed` : ", up to date"}`
            : index.kind === "unknown"
              ? "unknown"
              : "built by the next query",
      }}
    />
  );
}

function Budget({ day: { spent, limits, problem } }: Pick<Answer<"overview">, "day">): ReactNode {
  const everyone = useAnswer("spend", { days: 1 }, { live: false, everyMs: 60_000 }).data?.totals;
  const meters = [
    { name: "Cost", value: spent.dollars, limit: limits.dollars, spell: money },
    { name: "Tokens", value: spent.tokens, limit: limits.tokens, spell: compact },
    { name: "Turns", value: spent.turns, limit: limits.turns, spell: whole },
    { name: "Minutes", value: spent.minutes, limit: limits.minutes, spell: whole },
  ];
  return (
    <Card title="Today's runs" aside={<Link href="/usage">Usage</Link>}>
      {meters.map(({ name, value, limit, spell }) => (
        <div key={name} className="meter">
          <span className="quiet">{name}</span>
          <span>
            {value === null ? "unknown" : spell(value)}
            {limit !== undefined && <span className="quiet"> of {spell(limit)}</span>}
          </span>
          {limit !== undefined && value !== null && (
            <Bar share={value / limit} isSpent={value >= limit} label={`${name}, against the day's limit`} />
          )}
        </div>
      ))}
      {problem && <Note tone="bad">{`The limits are not known. ${problem}`}</Note>}
      {!problem && Object.keys(limits).length === 0 && (
        <p className="quiet">
          <Words>Set a budget with `run.day` in the config.</Words>
        </p>
      )}
      {everyone && everyone.calls > 0 && (
        <p className="quiet">All agents here, by their transcripts: {money(everyone.dollars)}, estimated.</p>
      )}
    </Card>
  );
}

function Agents({ agents, failures, lastFailure }: Answer<"agents">): ReactNode {
  const shown = agents.filter(({ detected, health }) => detected || health);
  return (
    <>
      {shown.map(({ id, title, health }) => (
        <div key={id} className="agent">
          <span>{title}</span>
          <Badge>{health?.status === "ok" ? "healthy" : (health?.status ?? "not-wired")}</Badge>
          {health && health.status !== "ok" && (
            <p className="quiet">
              <Words>{`${health.message} ${health.hint ?? ""}`}</Words>
            </p>
          )}
        </div>
      ))}
      {failures > 0 && (
        <Note tone="doubt">{`Hooks failed ${count(failures, "time")} in the last day. ${lastFailure}`}</Note>
      )}
      {!shown.some(({ health }) => health) && <Note>No agent is wired. `surefoot wire` shows what it would add.</Note>}
    </>
  );
}
