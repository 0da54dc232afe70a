// The small parts. Like all that the exported report uses, they need no server and no router.
import { Inbox, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ago, sentence, type Tone, toneOf } from "../format.js";

export function Badge({ children, tone = toneOf(children) }: { children: string; tone?: Tone }): ReactNode {
  return <span className={`badge ${tone}`}>{sentence(children)}</span>;
}

interface CardProps {
  readonly title?: string;
  readonly aside?: ReactNode;
  /** The content goes to the card's edges. */
  readonly flush?: boolean;
  readonly children: ReactNode;
}

export function Card({ title, aside, flush, children }: CardProps): ReactNode {
  return (
    <section className="card">
      {title && (
        <div className="card-head">
          <h2>{title}</h2>
          {aside && <div className="aside">{aside}</div>}
        </div>
      )}
      <div className={flush ? "card-rows" : "card-body"}>{children}</div>
    </section>
  );
}

/** Surefoot's own messages put commands between backticks. */
export function Words({ children }: { children: string }): ReactNode {
  return children.split(/`([^`\n]+)`/).map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part));
}

export function Note({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <p className={`note ${tone}`}>{typeof children === "string" ? <Words>{children}</Words> : children}</p>;
}

export function Empty({
  icon: Icon = Inbox,
  title,
  command,
  children,
}: {
  icon?: LucideIcon;
  title: string;
  command?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon aria-hidden size={22} />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {command && <code>{command}</code>}
    </div>
  );
}

/** `exact` is in UTC, for a page that will be read later and elsewhere. */
export function Time({ at, exact }: { at: string; exact?: boolean }): ReactNode {
  const utc = `${at.slice(0, 10)} ${at.slice(11, 19)} UTC`;
  return (
    <time dateTime={at} title={utc}>
      {exact ? utc : ago(at)}
    </time>
  );
}

export function Facts({ facts }: { facts: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).flatMap(([name, value]) =>
        value ? (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ) : (
          []
        ),
      )}
    </dl>
  );
}

interface TableProps {
  readonly label: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly ReactNode[])[];
  /** Columns from this one on hold numbers. */
  readonly numbers?: number;
}

export function Table({ label, head, rows, numbers = head.length }: TableProps): ReactNode {
  const style = (column: number): string | undefined => (column >= numbers ? "number" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <section className="scroll" tabIndex={0} aria-label={label}>
      <table className="table">
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={name} scope="col" className={style(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={head[column]} className={style(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Banner({
  tone,
  icon: Icon,
  title,
  children,
}: {
  tone: Tone;
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`banner ${tone}`} role="status">
      <Icon aria-hidden size={24} />
      <div>
        <strong>{title}</strong>
        <p>{children}</p>
      </div>
    </div>
  );
}
