import { shellWord } from "@surefoot/common/internal";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { type Answer, useAnswer } from "../api.js";
import { DiffView } from "../parts/diff.js";
import { Command, Page, useParam, When } from "../parts/frame.js";
import { ImpactView } from "../parts/impact.js";
import { Badge, Card, Facts, Note, Time } from "../parts/kit.js";
import { Checks, Findings } from "../parts/proof.js";

export default function Gate({ id }: { id: string }): ReactNode {
  const asked = useAnswer("gate", { id, task: useParam("task")[0] || undefined });
  const { gate, task } = asked.data ?? {};
  const below = gate && (
    <>
      <Badge tone={gate.state === "open" ? "doubt" : undefined}>{gate.state}</Badge>
      <span>
        Opened <Time at={gate.openedAt} />
      </span>
      {task && <Link href={`/tasks/${task.id}`}>The task {task.id}</Link>}
    </>
  );
  return (
    <Page
      title={task?.title ?? `The gate ${id}`}
      above={
        <>
          <Link href="/gates">Gates</Link> / {id}
        </>
      }
      below={below}
    >
      <When asked={asked}>
        {({ gate, proof, change, others }) => (
          <>
            {others.length > 0 && (
              <Note tone="doubt">
                A decision also covers the same findings in other changes:
                {others.map((other) => (
                  <Fragment key={other}>
                    {" "}
                    <Link href={`/gates/${id}?task=${other}`}>{other}</Link>
                  </Fragment>
                ))}
              </Note>
            )}
            <div className="columns">
              <div className="stack">
                <Findings findings={gate.findings.map((finding) => ({ ...finding, hint: undefined }))} />
                {proof && <Checks proof={proof} />}
              </div>
              <Decide gate={gate} />
            </div>
            {change && <DiffView change={change} />}
            {proof && <Impact record={proof.record.sequence} />}
          </>
        )}
      </When>
    </Page>
  );
}

function Decide({ gate: { id, state, decision } }: Pick<Answer<"gate">, "gate">): ReactNode {
  const [note, setNote] = useState("");
  const start = useAnswer("about", {}, { live: false }).data?.command ?? "surefoot";
  const command = (verb: string): string =>
    `${start} gate ${verb} ${id}${note.trim() && ` --note=${shellWord(note.trim())}`}`;
  return (
    <Card title={decision ? "The decision" : "Decide in your terminal"}>
      {decision && <Facts facts={{ By: decision.by, When: <Time at={decision.at} />, Note: decision.note }} />}
      <p className="quiet">
        {state === "superseded"
          ? "The work has moved on, so this is no longer asked."
          : "This page changes nothing. An approval covers these findings, and lapses if what they are about changes."}
      </p>
      <label className="field">
        Why
        <input value={note} onChange={({ target }) => setNote(target.value)} placeholder="Signed with the decision" />
      </label>
      {state !== "approved" && (
        <div className="field">
          <span className="good">Approve</span>
          <Command>{command("approve")}</Command>
        </div>
      )}
      {state !== "rejected" && (
        <div className="field">
          <span className="bad">Reject</span>
          <Command>{command("reject")}</Command>
        </div>
      )}
    </Card>
  );
}

function Impact({ record }: { record: number }): ReactNode {
  return (
    <Card title="Impact" flush>
      <When asked={useAnswer("changeImpact", { record }, { live: false })} waiting="Reading both trees…">
        {({ impact }) =>
          impact ? (
            <ImpactView impact={impact} linkTo={(symbol) => `/find?${new URLSearchParams({ symbol })}`} />
          ) : (
            <Note>Its tree has been trimmed by `surefoot gc`, so its impact is not known.</Note>
          )
        }
      </When>
    </Card>
  );
}
