import { count, short } from "@surefoot/common/internal";
import { CircleCheck, Radar } from "lucide-react";
import type { ReactNode } from "react";
import { type Answer, useAnswer } from "../api.js";
import { Command, LongList, Page, Row, Segments, useChoice, useParam, When } from "../parts/frame.js";
import { Badge, Card, Empty, Note, Time, Words } from "../parts/kit.js";

const STATES = { open: "Open", baseline: "Baseline", dismissed: "Dismissed", closed: "Closed" };
const stateOf = ({ state }: { state: string }): string => (state in STATES ? state : "closed");

export default function Findings(): ReactNode {
  return (
    <Page title="Findings" below="What a scan of the working tree finds, with no model">
      <div className="columns">
        <div className="stack">
          <When asked={useAnswer("findings", {}, { live: false, everyMs: 10_000 })} waiting="Scanning…">
            {(scan) => <Scan scan={scan} />}
          </When>
        </div>
        <div className="stack">
          <When asked={useAnswer("sentinel")}>{(sentinel) => <Sentinel sentinel={sentinel} />}</When>
        </div>
      </div>
    </Page>
  );
}

function Scan({ scan: { findings, total, advice, couldNotLook } }: { scan: Answer<"findings"> }): ReactNode {
  const [state, [rule, setRule]] = [useChoice("state", ["open", "baseline", "dismissed", "closed"]), useParam("rule")];
  const start = useAnswer("about", {}, { live: false }).data?.command ?? "surefoot";
  const rows = findings.filter((one) => stateOf(one) === state[0] && one.rule === (rule || one.rule));
  return (
    <>
      <div className="toolbar">
        <Segments label="Which findings" titles={STATES} choice={state} />
        <select aria-label="The rule" value={rule} onChange={({ target }) => setRule(target.value)}>
          <option value="">Every rule</option>
          {Object.keys(advice).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <Card title={count(rows.length, "finding")} flush>
        {rows.length === 0 && (
          <Empty icon={CircleCheck} title="Nothing here">
            The scan looks for dead code, broken links, secrets, duplicates and more.
          </Empty>
        )}
        <LongList list={{ rows, total: rows.length }} keyOf={({ id }) => id}>
          {({ id, rule, severity, path, line, message, state, fixable }) => (
            <details className="finding">
              <summary className="row">
                <span className="row-lead">
                  <Badge>{stateOf({ state }) === "closed" ? state : severity}</Badge>
                </span>
                <span className="row-text">
                  <span className="row-title">{message}</span>
                  <span className="row-detail">
                    {rule} · {path ? `${path}:${line}` : "no file"}
                  </span>
                </span>
                <span className="row-end">{fixable && "fixable"}</span>
              </summary>
              <div className="card-body">
                <p>
                  <Words>{`${message} ${advice[rule] ?? ""}`}</Words>
                </p>
                {state === "open" && (
                  <Command>{fixable ? `${start} fix ${id}` : `${start} brief --finding ${id}`}</Command>
                )}
              </div>
            </details>
          )}
        </LongList>
        {total > findings.length && (
          <Note>{`Only the first ${findings.length} of ${total} are here. \`surefoot findings\` has all.`}</Note>
        )}
        {couldNotLook.slice(0, 3).map(({ rule, where, why }) => (
          <Note
            key={rule + where}
          >{`${rule} could not look at ${where === "." ? "this repository" : where}: ${why}.`}</Note>
        ))}
      </Card>
    </>
  );
}

function Sentinel({ sentinel: { recent, units, said, cycles, done } }: { sentinel: Answer<"sentinel"> }): ReactNode {
  return (
    <>
      <Card title="Sentinel cycles" aside={done ? <Badge tone="good">backlog done</Badge> : cycles > 0 && cycles} flush>
        {cycles === 0 && (
          <Empty icon={Radar} title="No cycle has run" command="surefoot sentinel --apply">
            It fixes what is free, and hands the rest to a worker, within a budget.
          </Empty>
        )}
        {recent.map(({ at, state, commit, isDry, stoppedBy, problems }) => (
          <div key={at} className="agent">
            <span>
              <Badge>{state === "ended" && isDry ? "nothing-to-do" : state}</Badge>{" "}
              {commit && <code>{short(commit)}</code>}
            </span>
            <span className="row-end">
              <Time at={at} />
            </span>
            {[stoppedBy && `It was stopped by ${stoppedBy}.`, ...problems.slice(0, 3)].map(
              (line) =>
                line && (
                  <p key={line} className="quiet">
                    {line}
                  </p>
                ),
            )}
          </div>
        ))}
        {said.length > 0 && (
          <details className="log card-body">
            <summary>What it said last</summary>
            <pre>{said.map(({ text }) => text).join("\n")}</pre>
          </details>
        )}
      </Card>
      {units.length > 0 && (
        <Card title="Its tasks" flush>
          {units.map(({ task, title, state, standing, findings }) => (
            <Row
              key={task}
              href={`/tasks/${task}`}
              lead={null}
              title={title}
              detail={`${task} · ${count(findings.length, "finding")} · ${standing}`}
              end={<Badge>{state}</Badge>}
            />
          ))}
        </Card>
      )}
    </>
  );
}
