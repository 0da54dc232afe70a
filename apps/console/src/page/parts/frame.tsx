// The parts that need the server, the router or a click.
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { Check, Copy, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import type { Asked, Rows } from "../api.js";
import { Empty, Words } from "./kit.js";

interface PageProps {
  readonly title: string;
  readonly above?: ReactNode;
  readonly below?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

let lastView: string | undefined;

export function Page({ title, above, below, actions, children }: PageProps): ReactNode {
  const view = useLocation()[0].split("/", 3).join("/");
  useEffect(() => {
    document.title = `${title} · Surefoot`;
  }, [title]);
  useEffect(() => {
    // As loading a page would.
    if (lastView !== undefined && lastView !== view) {
      document.getElementById("main")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    lastView = view;
  }, [view]);
  return (
    <div className="page stack">
      <div className="page-head">
        <div>
          {above && <div className="crumbs">{above}</div>}
          <h1>{title}</h1>
          {below && <div className="byline">{below}</div>}
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: string }): ReactNode {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  );
}

/** Shows the answer once it is there. One that was had stays, while the server is away. */
export function When<Data>({
  asked: { data, error },
  waiting,
  children,
}: {
  asked: Asked<Data>;
  waiting?: string;
  children(data: Data): ReactNode;
}): ReactNode {
  if (error && !(data && error.code === "OFFLINE"))
    return (
      <Empty icon={TriangleAlert} title={error.message}>
        <Words>{error.hint}</Words>
      </Empty>
    );
  return data ? children(data) : <Loading>{waiting}</Loading>;
}

/** A choice that is kept in the URL. The first is the default. */
export function useChoice<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [given, set] = useParam(name);
  return [values.find((value) => value === given) ?? values[0], (value) => set(value === values[0] ? "" : value)];
}

export function useParam(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string): void => {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };
  return [params.get(name) ?? "", set];
}

export function Segments<Value extends string>({
  label,
  titles,
  choice: [value, choose],
}: {
  label: string;
  titles: Readonly<Record<Value, string>>;
  choice: [Value, (value: Value) => void];
}): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {(Object.keys(titles) as Value[]).map((one) => (
        <button key={one} type="button" aria-pressed={one === value} onClick={() => choose(one)}>
          {titles[one]}
        </button>
      ))}
    </fieldset>
  );
}

export function Command({ children }: { children: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(children).then(
      () => setCopied(children),
      () => setCopied(undefined),
    );
  return (
    <div className="command">
      <code>{children.split(/( )/).map((word, at) => (word === " " ? word : <span key={at}>{word}</span>))}</code>
      <button
        type="button"
        onClick={copy}
        aria-label={copied === children ? "Copied" : `Copy ${children}`}
        title="Copy"
      >
        {copied === children ? <Check aria-hidden size={16} /> : <Copy aria-hidden size={16} />}
      </button>
    </div>
  );
}

interface RowProps {
  readonly href: string;
  readonly lead: ReactNode;
  readonly title: string;
  readonly detail: ReactNode;
  readonly end: ReactNode;
}

export function Row({ href, lead, title, detail, end }: RowProps): ReactNode {
  return (
    <Link href={href} className="row">
      <span className="row-lead">{lead}</span>
      <span className="row-text">
        <span className="row-title">{title}</span>
        <span className="row-detail">{detail}</span>
      </span>
      <span className="row-end">{end}</span>
    </Link>
  );
}

/** Only the rows near the window are in the page, and the next ones are fetched as its end comes near. */
export function LongList<Item>({
  list: { rows, more },
  keyOf,
  children,
}: {
  list: Rows<Item>;
  keyOf(item: Item): string | number;
  children(item: Item): ReactNode;
}): ReactNode {
  const [box, [top, setTop]] = [useRef<HTMLDivElement>(null), useState(0)];
  useLayoutEffect(() => setTop(Math.round((box.current?.getBoundingClientRect().top ?? 0) + scrollY)));
  const virtual = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => 56,
    overscan: 12,
    scrollMargin: top,
    useFlushSync: false,
  });
  const items = virtual.getVirtualItems();
  const isNearEnd = items.at(-1)?.index === rows.length - 1;
  useEffect(() => (isNearEnd ? more?.() : undefined), [isNearEnd, more]);
  return (
    <div ref={box} className="long" style={{ height: virtual.getTotalSize() }}>
      {items.map(({ index, start }) => {
        const item = rows[index] as Item;
        return (
          <div
            key={keyOf(item)}
            ref={virtual.measureElement}
            data-index={index}
            style={{ transform: `translateY(${start - top}px)` }}
          >
            {children(item)}
          </div>
        );
      })}
    </div>
  );
}

export function Stat({ label, value, children }: { label: ReactNode; value: string; children?: ReactNode }): ReactNode {
  return (
    <div className="stat">
      <span className="stat-label">{label}</span>
      <strong>{value}</strong>
      <span className="quiet">{children}</span>
    </div>
  );
}

export function Bar({ share, label, isSpent }: { share: number; label: string; isSpent?: boolean }): ReactNode {
  return <progress className={isSpent ? "bar full" : "bar"} max={1} value={Math.min(1, share)} aria-label={label} />;
}
