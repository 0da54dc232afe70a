import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAnswer } from "../api.js";
import { useChain } from "../chain.js";
import { DiffView } from "../parts/diff.js";
import { Page, When } from "../parts/frame.js";
import { Note } from "../parts/kit.js";
import { BrokenChain, Checks, Evidence, Findings, VerdictBanner } from "../parts/proof.js";

export default function Verdict({ record }: { record: number }): ReactNode {
  const asked = useAnswer("verdict", { record });
  const { task, gate } = asked.data?.proof ?? {};
  const chain = useChain(asked.data?.proof.record.hash);
  const links = (
    <>
      {task && <Link href={`/tasks/${task}`}>The task {task}</Link>}
      {gate && <Link href={`/gates/${gate}`}>The gate {gate}</Link>}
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
            {chain && !chain.ok ? <BrokenChain chain={chain} /> : <VerdictBanner proof={proof} />}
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
