import { count, money, percent, whole } from "@surefoot/common/internal";
import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";
import { type Answer, useAnswer } from "../api.js";
import { compact } from "../format.js";
import { Page, Segments, Stat, useChoice, When } from "../parts/frame.js";
import { Badge, Card, Empty, Note, Table, Words } from "../parts/kit.js";

type Spend = Answer<"spend">;
type Figures = Spend["totals"];

const tokensOf = ({ input, output, cacheRead, cacheWrite }: Figures): number => input + output + cacheRead + cacheWrite;
const TICK = { fill: "var(--quiet)", fontSize: 12 };
const ESTIMATED = <Badge tone="plain">estimated</Badge>;
const MEASURED = <Badge>measured</Badge>;

export default function Usage(): ReactNode {
  const span = useChoice("days", ["30", "7", "90", "365"]);
  const days = Number(span[0]);
  const [spend, conduct] = [
    useAnswer("spend", { days }, { live: false, everyMs: 30_000 }),
    useAnswer("conduct", { days }, { live: false, everyMs: 60_000 }),
  ];
  return (
    <Page
      title="Usage"
      below="From the agents' own transcripts, for this repository"
      actions={
        <Segments label="The span" titles={{ 7: "Week", 30: "30 days", 90: "90 days", 365: "Year" }} choice={span} />
      }
    >
      <When asked={spend} waiting="Reading the transcripts…">
        {(figures) => <Spending spend={figures} days={days} />}
      </When>
      <When asked={conduct} waiting="Looking for waste…">
        {(seen) => (
          <div className="halves">
            <Waste waste={seen.waste} />
            <Savings savings={seen.savings} />
          </div>
        )}
      </When>
    </Page>
  );
}

function Spending({
  spend: { totals, byDay, byModel, byLength, leftOut, prices },
  days,
}: {
  spend: Spend;
  days: number;
}): ReactNode {
  const shown = useChoice("chart", totals.dollars === null ? ["tokens", "dollars"] : ["dollars", "tokens"]);
  if (totals.calls === 0)
    return (
      <Card flush>
        <Empty icon={ChartColumn} title="No model call in this span" command="surefoot usage --all">
          Once an agent has worked in this repository, its tokens and their cost appear here.
        </Empty>
      </Card>
    );
  const [isMoney, known] = [shown[0] === "dollars", new Map(byDay.map((row) => [row.key, row]))];
  const series = Array.from({ length: days }, (_, at) => {
    const day = new Date();
    day.setDate(day.getDate() + at + 1 - days);
    const row = known.get(day.toLocaleDateString("sv"));
    return {
      day: day.toLocaleDateString("en", { month: "short", day: "numeric" }),
      value: !row ? 0 : isMoney ? row.dollars : tokensOf(row),
    };
  });
  const spell = (value: unknown): string => (isMoney ? money(Number(value)) : compact(Number(value)));
  const rowsOf = (rows: Spend["byModel"]) =>
    rows.map((row) => [row.key ?? "unknown", whole(row.conversations), compact(tokensOf(row)), money(row.dollars)]);
  const marks = (
    <>
      tokens {MEASURED} cost {ESTIMATED}
    </>
  );
  return (
    <>
      <div className="stats">
        <Stat label={<>Cost {ESTIMATED}</>} value={money(totals.dollars)}>
          at list prices of {prices.date}
        </Stat>
        <Stat label={<>Tokens {MEASURED}</>} value={compact(tokensOf(totals))}>
          {compact(totals.output)} of them output
        </Stat>
        <Stat label={<>From cache {MEASURED}</>} value={percent(totals.cacheShare)}>
          of all input
        </Stat>
        <Stat label={<>Calls {MEASURED}</>} value={whole(totals.calls)}>
          in {count(totals.conversations, "conversation")}
        </Stat>
      </div>
      {totals.unpriced > 0 && (
        <Note tone="doubt">{`The cost leaves out ${count(totals.unpriced, "call")} with no price: ${leftOut.unpricedModels.map((model) => model ?? "no model").join(", ")}.`}</Note>
      )}
      <Card
        title="By day"
        aside={
          <>
            {isMoney ? ESTIMATED : MEASURED}
            <Segments label="What the chart shows" titles={{ dollars: "Cost", tokens: "Tokens" }} choice={shown} />
          </>
        }
      >
        <ResponsiveContainer height={240}>
          <BarChart data={series} title="By day" margin={{ top: 8, right: 8, bottom: 0, left: 0 }}>
            <CartesianGrid vertical={false} stroke="var(--line)" />
            <XAxis tick={TICK} dataKey="day" tickLine={false} axisLine={false} minTickGap={28} />
            <YAxis tick={TICK} tickLine={false} axisLine={false} tickFormatter={spell} width={64} />
            <Tooltip
              formatter={spell}
              cursor={{ fill: "var(--sunken)" }}
              contentStyle={{ background: "var(--surface)", borderColor: "var(--line)", borderRadius: 8 }}
            />
            <Bar
              dataKey="value"
              name={isMoney ? "Cost" : "Tokens"}
              fill="var(--accent)"
              radius={[3, 3, 0, 0]}
              maxBarSize={36}
              isAnimationActive={false}
            />
          </BarChart>
        </ResponsiveContainer>
      </Card>
      <div className="halves">
        <Card title="By model" aside={marks} flush>
          <Table
            label="By model"
            head={["Model", "Conversations", "Tokens", "Cost"]}
            numbers={1}
            rows={rowsOf(byModel)}
          />
        </Card>
        <Card title="By conversation length" aside={marks} flush>
          <Table
            label="By length"
            head={["Length", "Conversations", "Tokens", "Cost"]}
            numbers={1}
            rows={rowsOf(byLength)}
          />
        </Card>
      </div>
      {leftOut.unrecorded.map(({ agent, calls }) => (
        <Note key={agent}>{`Not recorded by ${agent}: ${calls}`}</Note>
      ))}
    </>
  );
}

function Waste({ waste: { findings, total, threads, signals } }: Pick<Answer<"conduct">, "waste">): ReactNode {
  return (
    <Card title="Waste" aside={<>tokens {MEASURED}</>} flush>
      {findings.map(({ rule, message, advice, tokens, path, turns }) => (
        <div key={`${rule} ${path} ${turns[0]}`} className="agent">
          <strong>{rule}</strong>
          <span className="row-end">{compact(tokens)} tokens</span>
          <p>
            <Words>{message}</Words>
          </p>
          <p className="quiet">
            <Words>{advice}</Words>
          </p>
        </div>
      ))}
      {total > findings.length && <Note>{`${whole(total - findings.length)} more: \`surefoot usage waste\``}</Note>}
      {total === 0 && (
        <Empty title={threads === 0 ? "No conversation to look at" : `None was seen in ${count(threads, "thread")}`}>
          Loops, undone edits and repeated reads appear here.
          {signals.some(({ state }) => state === "unknown") && " Some need five threads to compare with."}
        </Empty>
      )}
    </Card>
  );
}

function Savings({ savings: { lines, net, netMeasured } }: Pick<Answer<"conduct">, "savings">): ReactNode {
  const row = (item: ReactNode, basis: string, tokens: number): ReactNode[] => [
    item,
    basis === "measured" ? MEASURED : ESTIMATED,
    (tokens > 0 ? "+" : "") + whole(tokens),
  ];
  const sums = [
    row(<strong>Net</strong>, "estimated", net),
    row(<strong>Net of what is measured</strong>, "measured", netMeasured),
  ];
  return (
    <Card title="What Surefoot saves and costs" flush>
      {lines.every((line) => line.count === 0) ? (
        <Empty title="No hook has run in this span" command="surefoot wire --apply" />
      ) : (
        <>
          <Table
            label="Savings"
            head={["Item", "Basis", "Tokens kept out"]}
            numbers={2}
            rows={[...lines.map(({ item, basis, tokens }) => row(item, basis, tokens)), ...sums]}
          />
          <Note>
            A token is taken as four characters. What a brief saves in searching is not known, and is not claimed.
          </Note>
        </>
      )}
    </Card>
  );
}
