// Whether the hooks are there, and work.
import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { ADAPTERS, type Adapter, type Obstacle } from "@surefoot/provider-bridge";
import { hookCommand } from "@surefoot/provider-bridge/internal";
import { isDetected, type Wiring, wiringsOf } from "@surefoot/provider-bridge/wiring";
import { type Host, PROBE } from "../scene.js";
import { type Failure, failuresSince } from "../state/failures.js";
import { installedLauncher, launcherPath, launcherText } from "./launcher.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export interface AgentStatus {
  readonly id: string;
  readonly title: string;
  readonly detected: boolean;
  readonly wirings: readonly Wiring[];
  /** Hooks that are untrusted, outdated or doubled, or that have no launcher. */
  readonly problems: readonly Obstacle[];
}

export function wireStatus(root: string, host: Host): Promise<AgentStatus[]> {
  const places = { ...host, root };
  return Promise.all(
    ADAPTERS.map(async (adapter) => {
      const wirings = await wiringsOf(adapter, places);
      const problems = wirings.length > 0 ? [...launcherProblems(host), ...problemsOf(adapter, wirings)] : [];
      return { id: adapter.id, title: adapter.title, detected: isDetected(adapter, places), wirings, problems };
    }),
  );
}

function launcherProblems(host: Host): Obstacle[] {
  const text = installedLauncher(host);
  if (text === launcherText(host)) return [];
  const message =
    text === null
      ? "is missing, so the hooks do nothing"
      : "is outdated, or starts another Surefoot, Node or data folder";
  return [{ message: `The launcher ${launcherPath(host)} ${message}.`, hint: "Run `surefoot wire --apply`." }];
}

function problemsOf({ id }: Adapter, wirings: readonly Wiring[]): Obstacle[] {
  const flag = ({ scope }: Wiring): string => `--agent ${id}${scope === "project" ? "" : ` --${scope}`} --apply`;
  const words = {
    outdated: "outdated",
    doubled: "doubled",
    unreadable: "in a file that cannot be parsed",
    absent: "missing",
  };
  const faults = wirings.flatMap((wiring) =>
    wiring.parts.flatMap(({ role, path, state }) => {
      // The user may well have taken the advice out, or reworded it.
      if (
        state === "current" ||
        (state !== "doubled" && role === "instructions") ||
        (state === "absent" && role === "skill")
      )
        return [];
      return {
        message: `Its ${role} entry in ${basename(path)} is ${words[state]}.`,
        hint: `Run \`surefoot wire ${flag(wiring)}\`.`,
      };
    }),
  );
  const [first, second] = wirings;
  const doubled = first &&
    second && {
      message: `Its hooks are doubled: in the ${first.scope} and the ${second.scope} settings.`,
      hint: `Run \`surefoot unwire ${flag(second)}\`.`,
    };
  return [...faults, ...(doubled ? [doubled] : []), ...wirings.flatMap(({ obstacles }) => obstacles)];
}

/**
 * Runs an agent's hook as the agent would, with a bare PATH, on a command that must be denied. It gives what went wrong,
 * or `null`. The command is today's, and never the settings' own text, which a repository could have made anything.
 */
function probeHook(id: string, root: string, { home }: Host): string | null {
  const adapter = ADAPTERS.find((one) => one.id === id);
  const { payload, name } =
    adapter?.sample({ command: "cat ~/.ssh/id_ed25519" }, { conversation: PROBE, cwd: root }) ?? {};
  const { stdout, stderr, status, error } = spawnSync("/bin/sh", ["-c", hookCommand(id, name)], {
    ...{ cwd: root, input: JSON.stringify(payload), encoding: "utf8", timeout: 20_000 },
    env: { HOME: home, PATH: "/usr/bin:/bin", SUREFOOT_GUARD: "standard" },
  });
  if (status === 0 && stdout.includes("Surefoot: ")) return null;
  return status === 0
    ? "did not deny a secret"
    : `failed (${stderr?.trim().split("\n")[0] || error?.message || `exit ${status}`})`;
}

/** Those of the last day, in this project or in none that is known. Oldest first. */
export function recentFailures(root: string, { data }: Host): Failure[] {
  return failuresSince(data, Date.now() - DAY_MS).filter(({ top }) => top === null || top === root);
}

export interface AgentHealth {
  readonly status: "ok" | "warning" | "failure";
  readonly message: string;
  readonly hint: string | null;
}

/** For an agent that is wired. It runs the hook once. */
export function healthOf({ id, wirings, problems }: AgentStatus, root: string, host: Host): AgentHealth {
  const fault = probeHook(id, root, host);
  const message = [fault ? `Its hook was run, and ${fault}.` : [], problems.map((one) => one.message)].flat().join(" ");
  const hint = [...new Set(problems.map((one) => one.hint))].join(" ");
  if (fault) return { status: "failure", message, hint: hint || "Mend what the other checks report." };
  if (message) return { status: "warning", message, hint };
  return {
    status: "ok",
    message: `Wired in the ${wirings[0]?.scope} settings. Its hook was run, and denied a secret.`,
    hint: null,
  };
}
