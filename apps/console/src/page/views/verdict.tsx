import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAnswer } from "../api.js";
import { useChain } from "../chain.js";
import { DiffView } from "../parts/diff.js";
import { Page, When } from "../parts/frame.js";
import { Note } from "../parts/kit.js";
import { Checks, Evidence, Findings, Unproven, VerdictBanner } from "../parts/proof.js";

export default function Verdict({ record }: { record: string }): ReactNode {
  const asked = useAnswer("verdict", { record: Number(record) });
  const { task, gate } = asked.data?.proof ?? {};
  const chain = useChain(asked.data?.proof.record.hash);
  const links = (
    <>
      {task && <Link href={`/tasks/${task}`}>The task {task}</Link>}
      {gate && <Link href={`/gates/${gate}${task ? `?task=${task}` : ""}`}>The gate {gate}</Link>}
    </>
  );
  return (
    <Page
      title={asked.data?.title ?? `Record ${record}`}
      above={
        <>
          <Link href="/verdicts">Verdicts</Link> / record {record}
        </>
      }
      below={(task || gate) && links}
    >
      <When asked={asked}>
        {({ proof, change, later }) => (
          <>
            {chain?.ok ? <VerdictBanner proof={proof} /> : <Unproven chain={chain} />}
            {later && (
              <Note tone="doubt">
                This tree has a <Link href={`/verdicts/${later.record.sequence}`}>newer verdict</Link>: {later.verdict}.
              </Note>
            )}
            <div className="columns">
              <div className="stack">
                <Findings findings={proof.findings} approved={proof.approved} />
                <Checks proof={proof} />
              </div>
              <Evidence proof={proof} chain={chain} isLive />
            </div>
            <DiffView change={change} />
          </>
        )}
      </When>
    </Page>
  );
}
