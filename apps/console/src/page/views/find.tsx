import { count, percent } from "@surefoot/common/internal";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { Search, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { Link, useLocation, useSearchParams } from "wouter";
import { type Answer, useAnswer } from "../api.js";
import { Bar, Page, useChoice, When } from "../parts/frame.js";
import { languageOf, lowlight } from "../parts/highlight.js";
import { ImpactView } from "../parts/impact.js";
import { Badge, Card, Empty, Note, Words } from "../parts/kit.js";

/** A longer text stays out of the address, which a server would refuse. */
const MAX_ADDRESS = 6000;
const CHANGES = ["behaviour", "signature", "rename", "remove"] as const;
const QUOTE = /^### .*\n\n(`{3,}).*\n([\s\S]*?)\n\1$/gm;

export default function Find(): ReactNode {
  const [[params], [, go], [long, setLong]] = [useSearchParams(), useLocation(), useState("")];
  const [text, symbol] = [params.get("text") ?? long, params.get("symbol") ?? ""];
  const addressOf = (wanted: Record<string, string>): string =>
    `/find?${new URLSearchParams(Object.entries(wanted).filter(([, value]) => value && encodeURIComponent(value).length < MAX_ADDRESS))}`;
  const linkTo = (symbol: string): string => addressOf({ text, symbol });
  const submit = (form: FormData): void => {
    setLong(String(form.get("text")));
    go(addressOf({ text: String(form.get("text")).trim() }));
  };
  const brief = useAnswer("brief", text.trim() ? { text } : null, { live: false });
  return (
    <Page title="Find" below="From an issue's text to the code to change, with no model">
      <div className="columns">
        <form className="card ask" action={submit}>
          <label className="field">
            The issue
            <textarea
              key={text}
              name="text"
              rows={3}
              required
              defaultValue={text}
              placeholder="Paste an issue, an error or a stack trace"
              onKeyDown={(event) =>
                event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.currentTarget.form?.requestSubmit()
              }
            />
          </label>
          <button type="submit" className="button">
            Find the code
          </button>
        </form>
        <form className="card ask" action={(form) => go(linkTo(String(form.get("symbol")).trim()))}>
          <label className="field">
            Or a symbol
            <input
              key={symbol}
              name="symbol"
              required
              maxLength={300}
              defaultValue={symbol}
              placeholder="name, or path:name"
            />
          </label>
          <button type="submit" className="button plain">
            Show its impact
          </button>
        </form>
      </div>
      {symbol && <SymbolImpact symbol={symbol} linkTo={linkTo} />}
      {text.trim() && (
        <When asked={brief} waiting="Ranking. The first time, the index is built…">
          {(found) => <Brief brief={found} linkTo={linkTo} />}
        </When>
      )}
      {!text.trim() && !symbol && (
        <Card flush>
          <Empty icon={Search} title="See what an agent would be told">
            Each file comes with why it ranked. Pick a symbol to see what a change to it would break.
          </Empty>
        </Card>
      )}
    </Page>
  );
}

function SymbolImpact({ symbol, linkTo }: { symbol: string; linkTo(symbol: string): string }): ReactNode {
  const [[change, choose], top] = [useChoice("change", CHANGES), useRef<HTMLDivElement>(null)];
  useEffect(() => void (symbol && top.current?.scrollIntoView({ block: "nearest" })), [symbol]);
  const select = (
    <select
      aria-label="The kind of change"
      value={change}
      onChange={({ target }) => choose(target.value as typeof change)}
    >
      {CHANGES.map((kind) => (
        <option key={kind}>{kind}</option>
      ))}
    </select>
  );
  return (
    <div ref={top}>
      <Card title={`The impact of ${symbol}`} aside={select} flush>
        <When
          asked={useAnswer("impact", { symbol, change }, { live: false })}
          waiting="Following its uses. The first time, the graph is built…"
        >
          {(impact) => <ImpactView impact={impact} linkTo={linkTo} />}
        </When>
      </Card>
    </div>
  );
}

function Brief({
  brief: { confidence, files, tokens, text, unsettled },
  linkTo,
}: {
  brief: Answer<"brief">;
  linkTo(symbol: string): string;
}): ReactNode {
  if (files.length === 0)
    return (
      <Card flush>
        <Empty icon={SearchX} title="Nothing here matches that text">
          Add a name, a message or a path from the code.
        </Empty>
      </Card>
    );
  // The text quotes the regions in the files' order.
  const quotes = [...text.matchAll(QUOTE)].map(([, , code = ""]) => code);
  const regions = files.flatMap((file) => file.regions);
  return (
    <Card
      title="The brief"
      aside={
        <>
          about {count(tokens, "token")}{" "}
          <Badge tone={confidence === "high" ? "good" : "doubt"}>{`${confidence} confidence`}</Badge>
        </>
      }
      flush
    >
      {unsettled.map((doubt) => (
        <Note key={doubt}>{doubt}</Note>
      ))}
      {files.map(({ path, score, reasons, regions: own, pointers }, at) => (
        <div key={path} className="ranked">
          <div className="ranked-head">
            <span className="rank">{at + 1}</span>
            <code>{path}</code>
            <Bar share={score} label={`The likelihood of ${path}`} />
            <span className="quiet">{percent(score)}</span>
          </div>
          <ul className="reasons">
            {reasons.map((reason) => (
              <li key={reason}>
                <Words>{reason}</Words>
              </li>
            ))}
          </ul>
          <div className="chips">
            {[...new Set([...own, ...pointers].flatMap(({ symbol }) => symbol ?? []))].map((symbol) => (
              <Link key={symbol} href={linkTo(`${path}:${symbol}`)} title="Show its impact">
                {symbol}
              </Link>
            ))}
          </div>
          {own.length > 0 && (
            <details className="log" open={at === 0}>
              <summary>{count(own.length, "quoted region")}</summary>
              {own.map((region) => (
                <Quote key={region.start} path={path} numbered={quotes[regions.indexOf(region)] ?? ""} />
              ))}
            </details>
          )}
        </div>
      ))}
      <details className="log card-body">
        <summary>The text that an agent gets</summary>
        <pre>{text}</pre>
      </details>
    </Card>
  );
}

function Quote({ path, numbered }: { path: string; numbered: string }): ReactNode {
  const [language, code] = [languageOf(path), numbered.replace(/^\d+\t?/gm, "")];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div className="quote scroll" tabIndex={0}>
      <pre aria-hidden>{numbered.replace(/\t.*/g, "")}</pre>
      <pre>{language ? toJsxRuntime(lowlight.highlight(language, code), { Fragment, jsx, jsxs }) : code}</pre>
    </div>
  );
}
