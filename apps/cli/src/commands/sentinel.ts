import { setTimeout as sleep } from "node:timers/promises";
import { printable, SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import {
  type Cycle,
  install,
  runCycle,
  scheduleOf,
  sentinelEvents,
  sentinelStatus,
  stopSentinel,
} from "@surefoot/runner/sentinel";
import { loadConfig } from "@surefoot/workspace";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { hostOf } from "../host.js";
import { interruptible } from "../interrupt.js";
import { openRepository } from "../repository.js";
import { columns, inline } from "../terminal.js";
import { optionsOf, type WorkFlags } from "../work.js";

type Flags = WorkFlags & { readonly apply?: boolean; readonly spend?: boolean };

const MOST_SHOWN = 10;

function describeCycle({
  mode,
  commit,
  findings,
  free,
  units,
  deferred,
  problems,
  stoppedBy,
  isDry,
  done,
}: Cycle): string {
  const ending = (run: Cycle["free"]["run"]): string =>
    run ? `${run.id} ${run.state}${run.branch ? `, on ${run.branch}` : ""}` : "";
  const rows = [
    ...(free.findings.length > 0 ? [["free", count(free.findings.length, "finding"), ending(free.run)]] : []),
    ...units
      .slice(0, MOST_SHOWN)
      .map(({ value, rules, paths, run }) => [
        value.toFixed(1),
        inline(`${rules.join(", ")} in ${paths[0] ?? "no file"}`),
        ending(run),
      ]),
  ];
  const reasons = new Map<string, number>();
  for (const { why } of deferred) reasons.set(why, (reasons.get(why) ?? 0) + 1);
  const accepted = [free, ...units].flatMap(({ run }) => (run?.branch ? run.id : []));
  const lines = [
    units.length > MOST_SHOWN && `${count(units.length - MOST_SHOWN, "more unit")} follow.`,
    ...[...reasons].slice(0, MOST_SHOWN).map(([why, times]) => `${times} deferred: ${why}.`),
    ...problems.slice(0, MOST_SHOWN),
    stoppedBy && `It was stopped by ${stoppedBy}.`,
    accepted.length > 0 && `Merge each of ${accepted.join(", ")} with \`surefoot task apply <id>\`.`,
    units.some(({ run, rules }) => run?.branch && rules.some((rule) => rule.includes("/"))) &&
      "A linter's findings are only known to be edited. Run it again, and import its log.",
    done
      ? `The backlog is done${deferred.length > 0 ? ", but for what is deferred" : ""}: two cycles in a row found nothing to do.`
      : isDry && "There is nothing for it to do.",
    mode === "preview" &&
      rows.length > 0 &&
      "This is a preview. --apply makes a branch of the free fixes, and --spend also runs workers.",
    mode === "apply" && units.length > 0 && "--spend runs workers on the rest.",
  ];
  const head = `${count(findings, "open finding")} at ${commit.slice(0, 7)}.`;
  return [
    head,
    rows.length > 0 && columns([["value", "work", ""], ...rows]),
    lines.flatMap((line) => (line ? inline(line) : [])).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const cycle: Run<Flags> = (context, _args, flags) =>
  interruptible(async (signal) => {
    const mode = flags.spend ? "spend" : flags.apply ? "apply" : "preview";
    const ended = await usingBooks(context, (books) => runCycle(books, { ...optionsOf(context, flags, signal), mode }));
    const isTroubled = mode !== "preview" && (ended.problems.length > 0 || ended.stoppedBy?.startsWith("trouble"));
    return { json: ended, text: describeCycle(ended), status: signal.aborted ? 130 : isTroubled ? 2 : 0 };
  });

export const status: Run = async (context) => {
  const json = await usingBooks(context, sentinelStatus);
  const { running, done, cycles, last, units } = json;
  const ending =
    last?.state === "interrupted"
      ? "was cut off"
      : last?.stoppedBy
        ? `was stopped by ${last.stoppedBy}`
        : last?.isDry
          ? "was dry"
          : "had work";
  const lines = [
    !last
      ? "No cycle has run."
      : running
        ? `A cycle has been running since ${last.at}.`
        : `The last of ${count(cycles, "cycle")}, at ${last.at}, ${ending}.`,
    ...(last?.problems.slice(0, MOST_SHOWN) ?? []),
    last && `The backlog is ${done ? "done" : "not done"}.`,
  ];
  const rows = units.map(({ task, standing, state, title }) => [task, standing, state, inline(title)]);
  return { json, text: `${lines.flatMap((line) => (line ? inline(line) : [])).join("\n")}\n${columns(rows)}`.trim() };
};

export const tail: Run<{ last?: number; follow?: boolean }> = (context, _args, { last = 20, follow }) =>
  usingBooks(context, async (books) => {
    const shown = (entries: Awaited<ReturnType<typeof sentinelEvents>>): string =>
      entries.map(({ at, data }) => `${at.slice(0, 19)}Z  ${inline(data.text)}\n`).join("");
    let [entries, after] = [await sentinelEvents(books, last), 0];
    for (
      let isRunning = follow && !context.globals.json;
      isRunning;
      entries = await sentinelEvents(books, 1000, after)
    ) {
      process.stdout.write(shown(entries));
      after = entries.at(-1)?.seq ?? after;
      await sleep(500);
      isRunning = (await sentinelStatus(books)).running;
    }
    return {
      json: { events: entries.map(({ at, data }) => ({ at, ...data })) },
      text: shown(entries) || (after ? "" : "No cycle has run."),
    };
  });

export const stop: Run = async (context) => {
  const stopped = await usingBooks(context, stopSentinel);
  return {
    json: { stopped },
    text: stopped ? "The cycle has stopped, and its work is kept." : "The cycle was asked to stop, and has not yet.",
    status: stopped ? 0 : 1,
  };
};

export const schedule: Run<Flags & { with?: "cron" | "systemd"; every?: string; remove?: boolean }> = async (
  context,
  _args,
  flags,
) => {
  const { with: scheduler = "cron", every = "6", remove = false, apply = false, spend, ...work } = flags;
  const [workspace, host] = [await openRepository(context), hostOf(context.data)];
  const { run, sentinel } = (await loadConfig(workspace)).config;
  if (
    spend &&
    !remove &&
    (Object.keys(run.day).length === 0 || !(work.agent ?? work.endpoint ?? work.command ?? sentinel.agent))
  )
    throw new SurefootError("NO_BUDGET", "A schedule that spends needs a limit for the day, and a worker.", {
      hint: "Put run.day and sentinel.agent in .surefoot/config.yaml.",
    });
  const passed = Object.entries(work).map(
    ([name, value]) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}${value === true ? "" : `=${value}`}`,
  );
  const plan = scheduleOf(workspace, host, {
    with: scheduler,
    hours: Number(every),
    flags: [spend ? "--spend" : "--apply", ...passed],
  });
  if (apply) install(workspace, host, plan, remove);
  const parts = [
    ...Object.entries(plan.files).map(([path, text]) => `${path}:\n${text}`),
    ...(plan.cronLine ? [`In your crontab:\n${plan.cronLine}\n`] : []),
  ];
  const end = apply
    ? `The ${scheduler} entry is ${remove ? "removed" : "installed"}.`
    : `--apply would ${remove ? "remove" : "install"} this.`;
  return { json: { applied: apply, ...plan }, text: printable([...(apply ? [] : parts), end].join("\n")) };
};
