import { relative } from "node:path";
import { SurefootError } from "@surefoot/common";
import * as hooks from "@surefoot/hooks";
import type { Workspace } from "@surefoot/workspace";
import type { Reply, Run } from "../command.js";
import type { Context } from "../context.js";
import { hostOf } from "../host.js";
import { describePlan, describeStatus, planJson } from "../render/wiring.js";
import { openRepository, usingIndex } from "../repository.js";
import { inline } from "../terminal.js";

interface Flags {
  readonly agent?: string[];
  readonly apply?: boolean;
  readonly local?: boolean;
  readonly user?: boolean;
  readonly plugin?: boolean;
}

async function read(context: Context, { agent, apply = false, local, user, plugin }: Flags) {
  if (local && user)
    throw new SurefootError("BAD_USAGE", "Both --local and --user were given.", { hint: "Give one of them." });
  const workspace = await openRepository(context).catch((error) => {
    if (user && error instanceof SurefootError && error.code === "NOT_A_PROJECT") return null;
    throw error;
  });
  const scope = local ? "local" : user ? "user" : "project";
  return {
    workspace,
    host: hostOf(context.data),
    options: { agents: plugin ? [] : agent?.flatMap((ids) => ids.split(",")), apply, scope } as const,
  };
}

function namer(workspace: Workspace | null): (path: string) => string {
  return (path) => (workspace && path.startsWith(`${workspace.root}/`) ? relative(workspace.root, path) : path);
}

function reply(
  result: hooks.Wired,
  workspace: Workspace | null,
  applied: boolean,
  lines: readonly (string | false | null)[],
): Reply {
  const { agents, launcher, consent, remarks, problems } = result;
  return {
    json: { applied, agents, ...planJson(result, namer(workspace)), launcher, consent, remarks },
    text: [describePlan(result, namer(workspace), applied), ...lines, ...remarks.map(inline)]
      .filter(Boolean)
      .join("\n"),
    status: problems.length > 0 ? 2 : 0,
  };
}

export const wire: Run<Flags> = async (context, [status], flags) => {
  const { workspace, host, options } = await read(context, status ? { user: true } : flags);
  if (status) {
    const agents = await hooks.wireStatus(workspace?.root ?? host.home, host);
    return { json: { agents }, text: describeStatus(agents) };
  }
  const result = await hooks.wire(workspace, host, options);
  const { apply } = options;
  // So that the very first prompt gets its map. A fault here is for `doctor` to report.
  if (apply && workspace?.git) await usingIndex(context, async () => {}).catch(() => {});
  const isIdle = result.changes.length === 0 && !result.launcher && !result.consent;
  const agents = result.agents.join(", ");
  return reply(result, workspace, apply, [
    result.launcher && `${apply ? "Wrote" : "Would write"} the launcher ${inline(result.launcher)}.`,
    result.consent &&
      `The hooks ${apply ? "may now" : "would be allowed to"} run this repository's checks, in the sandbox, when an agent stops.`,
    agents &&
      result.problems.length === 0 &&
      (isIdle
        ? `Already wired: ${agents}.`
        : apply && `Wired: ${agents}. Start the agent anew, and check with \`surefoot doctor\`.`),
    !apply && !isIdle && `Add --apply to ${agents ? `wire ${agents}` : "go ahead"}.`,
  ]);
};

export const unwire: Run<Flags> = async (context, _args, flags) => {
  const { workspace, host, options } = await read(context, flags);
  const result = await hooks.unwire(workspace, host, options);
  const isIdle = result.changes.length === 0 && !result.consent;
  return reply(result, workspace, options.apply, [
    result.consent && `The hooks ${options.apply ? "may" : "would"} no longer run this repository's checks.`,
    isIdle
      ? result.problems.length === 0 && `The ${options.scope} settings have nothing to remove.`
      : !options.apply && "Add --apply to go ahead.",
  ]);
};

export const uninstall: Run<{ apply?: boolean; purge?: boolean }> = async (
  context,
  _args,
  { apply = false, purge = false },
) => {
  const host = hostOf(context.data);
  const result = await hooks.uninstall(host, { apply, purge });
  const isIdle = result.changes.length + result.removed.length === 0;
  const lines = [
    describePlan(result, String, apply, false),
    ...result.removed.map((path) => `${apply ? "Deleted" : "Would delete"} ${inline(path)}`),
    purge
      ? !isIdle &&
        !apply &&
        "That is every repository's evidence, notes and keys. Run `surefoot backup` in each to keep them."
      : `The data in ${inline(host.data)} is kept. --purge deletes it.`,
    apply || isIdle
      ? "The command itself is removed with the package manager that installed it."
      : "Add --apply to go ahead.",
  ];
  return {
    json: { applied: apply, ...planJson(result, String), removed: result.removed },
    text: lines.filter(Boolean).join("\n"),
    status: result.problems.length > 0 ? 2 : 0,
  };
};
