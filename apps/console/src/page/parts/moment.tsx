import type { Moment } from "@surefoot/runner/board";
import { Flag, HardHat, type LucideIcon, MessageSquare, Shield, ShieldCheck, SquareTerminal, User } from "lucide-react";
import type { ReactNode } from "react";

const ICONS: Readonly<Record<Moment["kind"], LucideIcon>> = {
  task: Flag,
  prompt: User,
  tool: SquareTerminal,
  message: MessageSquare,
  guard: Shield,
  foreman: HardHat,
  verification: ShieldCheck,
};
const MAX_LINE = 100;

function clockOf(time: Date): string {
  const day =
    time.toDateString() === new Date().toDateString()
      ? ""
      : `${time.toLocaleDateString(undefined, { month: "short", day: "numeric" })} `;
  return day + time.toLocaleTimeString("en-GB");
}

/** `exact` gives the time in UTC. `children` go at the line's end. */
export function MomentRow({
  moment: { at, kind, title, detail, tone },
  exact,
  children,
}: {
  moment: Moment;
  exact?: boolean;
  children?: ReactNode;
}): ReactNode {
  const Icon = ICONS[kind];
  const body = [(title.length > MAX_LINE || title.includes("\n")) && title, detail].filter(Boolean).join("\n\n");
  const line = (
    <>
      <time dateTime={at} title={at}>
        {exact ? at.slice(5, 19).replace("T", " ") : clockOf(new Date(at))}
      </time>
      <span className={`moment-icon ${tone ?? "plain"}`} title={kind}>
        <Icon role="img" aria-label={kind === "tool" && tone ? "failed tool" : kind} size={14} />
      </span>
      <span className={`moment-title ${kind}`}>{title}</span>
    </>
  );
  if (!body)
    return (
      <div className="moment">
        <div className="moment-line">
          {line}
          {children}
        </div>
      </div>
    );
  return (
    <details className="moment">
      <summary className="moment-line">{line}</summary>
      <pre>{body}</pre>
    </details>
  );
}
