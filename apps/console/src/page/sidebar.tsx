import {
  ChartColumn,
  FlaskConical,
  Hand,
  LayoutDashboard,
  ListChecks,
  Monitor,
  Moon,
  ScanSearch,
  Search,
  ShieldCheck,
  Sun,
} from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useAnswer } from "./api.js";
import type { Connection } from "./live.js";
import { applyTheme, chosenTheme, THEMES } from "./theme.js";

/** `key` is what follows `g`, to go there. */
const VIEWS = [
  { path: "/", title: "Overview", key: "o", icon: LayoutDashboard },
  { path: "/tasks", title: "Tasks", key: "t", icon: ListChecks },
  { path: "/gates", title: "Gates", key: "g", icon: Hand },
  { path: "/verdicts", title: "Verdicts", key: "v", icon: ShieldCheck },
  { path: "/find", title: "Find", key: "f", icon: Search },
  { path: "/usage", title: "Usage", key: "u", icon: ChartColumn },
  { path: "/findings", title: "Findings", key: "s", icon: ScanSearch },
  { path: "/benchmarks", title: "Benchmarks", key: "b", icon: FlaskConical },
];
const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

function useShortcuts(go: (path: string) => void): void {
  useEffect(() => {
    let isArmed = false;
    const onKey = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || altKey || (target as Element).matches("input, textarea, select")) return;
      const view = isArmed ? VIEWS.find((one) => one.key === key) : undefined;
      isArmed = !view && key === "g";
      if (view) go(view.path);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [go]);
}

export function Sidebar({ connection: { gates, problem } }: { connection: Connection }): ReactNode {
  const [[here, go], [theme, setTheme]] = [useLocation(), useState(chosenTheme)];
  const about = useAnswer("about", {}, { live: false }).data;
  useShortcuts(go);
  return (
    <header className="sidebar">
      <div className="brand">
        <span className="mark" />
        <div>
          <strong>Surefoot</strong>
          <span title={about?.root}>{about?.name ?? "\u00a0"}</span>
        </div>
      </div>
      <nav aria-label="Views">
        {VIEWS.map(({ path, title, key, icon: Icon }) => (
          <Link
            key={path}
            href={path}
            aria-current={`/${here.split("/")[1]}` === path ? "page" : undefined}
            title={`Press g, then ${key}`}
          >
            <Icon aria-hidden size={17} />
            {title}
            {path === "/gates" && gates > 0 && <span className="count">{gates}</span>}
          </Link>
        ))}
      </nav>
      <div className="sidebar-end">
        <span className={`pulse ${problem ? "bad" : "good"}`} role="status">
          {problem ? "Offline" : "Live"}
        </span>
        <fieldset className="segments" aria-label="Theme">
          {THEMES.map((one) => {
            const Icon = THEME_ICONS[one];
            const choose = (): void => {
              applyTheme(one);
              setTheme(one);
            };
            return (
              <button
                key={one}
                type="button"
                aria-pressed={one === theme}
                aria-label={`The ${one} theme`}
                title={`The ${one} theme`}
                onClick={choose}
              >
                <Icon aria-hidden size={15} />
              </button>
            );
          })}
        </fieldset>
      </div>
    </header>
  );
}
