import { count, whole } from "@surefoot/common/internal";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Answer, useAnswer, useRows } from "../api.js";
import { sentence } from "../format.js";
import { LongList, Page, Row, When } from "../parts/frame.js";
import { Badge, Card, Empty, Facts, Note, Table, Time } from "../parts/kit.js";

type Run<Kind> = Extract<Answer<"benchmark">, { kind: Kind }>;

const ARMS = { surefoot: "Surefoot", bm25: "Plain BM25", grep: "Grep and open" };

export default function Benchmarks({ id }: { id?: string }): ReactNode {
  return id ? <Saved id={id} /> : <All />;
}

function All(): ReactNode {
  const none = (
    <Empty icon={FlaskConical} title="No run has been saved" command="surefoot bench locate --from-history">
      Each benchmark and campaign that you run is kept here, with its losses.
    </Empty>
  );
  return (
    <Page title="Benchmarks" below="Saved runs, from every repository in this data folder">
      <Card flush>
        <When asked={useRows("benchmarks")}>
          {(list) =>
            list.total === 0 ? (
              none
            ) : (
              <LongList list={list} keyOf={({ id }) => id}>
                {({ id, kind, subject, at, losses }) => (
                  <Row
                    href={`/benchmarks/${id}`}
                    lead={<Badge>{kind}</Badge>}
                    title={subject}
                    detail={losses === null ? `bench ${kind}` : `${count(losses, "task")} lost`}
                    end={<Time at={at} />}
                  />
                )}
              </LongList>
            )
          }
        </When>
      </Card>
    </Page>
  );
}

function Saved({ id }: { id: string }): ReactNode {
  const asked = useAnswer("benchmark", { id });
  const run = asked.data;
  return (
    <Page
      title={run ? `${sentence(run.kind)}: ${run.subject}` : id}
      above={
        <>
          <Link href="/benchmarks">Benchmarks</Link> / {id}
        </>
      }
      below={
        run && (
          <span>
            Saved <Time at={run.at} />
          </span>
        )
      }
    >
      <When asked={asked}>
        {(one) =>
          one.kind === "campaign" ? (
            <Campaign run={one} />
          ) : one.kind === "locate" ? (
            <Locate run={one} />
          ) : (
            <Card title="What it printed">
              <pre>{one.text}</pre>
            </Card>
          )
        }
      </When>
    </Page>
  );
}

/** A figure with its interval set back, or a claim as a badge. */
function cell(text: string): ReactNode {
  const [, value, interval] = /^(.*) (\(.* to .*\))$/.exec(text) ?? [];
  return /^(better|worse)$/.test(text) ? (
    <Badge>{text}</Badge>
  ) : interval ? (
    <>
      {value} <span className="quiet">{interval}</span>
    </>
  ) : (
    text
  );
}

function Campaign({ run: { report, tables, method } }: { run: Run<"campaign"> }): ReactNode {
  return (
    <>
      {report.caveats.map((caveat) => (
        <Note key={caveat} tone="doubt">
          {caveat}
        </Note>
      ))}
      {tables.map(({ title, rows: [head = [], ...rows] }) => (
        <Card key={title} title={title} flush>
          <Table
            label={title}
            head={head}
            numbers={head[0] === "Measure" ? 1 : 2}
            rows={rows.map((row) => row.map(cell))}
          />
        </Card>
      ))}
      <Card title="Method">
        <p>{method}</p>
        <Facts
          facts={Object.fromEntries([
            ["Worker", [report.worker.agent ?? "a command", report.worker.model].filter(Boolean).join(", on ")],
            ...report.arms.map((arm) => [`Arm ${arm.name}`, arm.with.join(", ") || "the agent alone"]),
            ...Object.entries(report.pins).map(([name, hash]) => [sentence(name), <code key={name}>{hash}</code>]),
          ])}
        />
      </Card>
    </>
  );
}

function Locate({
  run: {
    report: { groups, losses, notRun },
  },
}: {
  run: Run<"locate">;
}): ReactNode {
  const share = ({ value, low, high }: { value: number; low: number; high: number }): ReactNode =>
    cell(`${value.toFixed(1)}% (${whole(low)} to ${whole(high)})`);
  return (
    <>
      {groups.map(({ name, tasks, arms }) => (
        <Card key={name} title={`Language: ${name}`} aside={count(tasks, "task")} flush>
          <Table
            label={name}
            head={["Arm", "Every file first", "Every file in the top 5", "Files in the top 10", "Tokens"]}
            numbers={1}
            rows={Object.entries(arms).map(([arm, { acc1, acc5, recall10, tokens }]) => [
              Object(ARMS)[arm],
              share(acc1),
              share(acc5),
              share(recall10),
              whole(tokens.value),
            ])}
          />
        </Card>
      ))}
      <Card title="Losses" aside={whole(losses.length)} flush>
        {losses.length === 0 ? (
          <Note>No other arm has a task right in its top five that Surefoot misses.</Note>
        ) : (
          <Table
            label="Losses"
            head={["Task", "Lost to", "The fix's files, and Surefoot's rank for each"]}
            rows={losses.map(({ id, to, gold, arms }) => [
              id,
              to.map((arm) => ARMS[arm]).join(", "),
              gold.map((path, at) => `${path} (${arms.surefoot.ranks[at] ?? "over 10"})`).join(", "),
            ])}
          />
        )}
      </Card>
      <p className="quiet">
        Brackets hold 95% bootstrap intervals.
        {notRun.length > 0 && ` ${count(notRun.length, "task")} could not be run, and count neither way.`}
      </p>
    </>
  );
}
