// The questions that can take seconds. They are answered on other threads, so that the rest stays live.
import type { SurefootError } from "@surefoot/common";
import { type Host, healthOf, recentFailures, wireStatus } from "@surefoot/hooks";
import { savingsOf, storiesWithMaps } from "@surefoot/hooks/account";
import { checkoutOf, impactOfProof, type Proof } from "@surefoot/runner/board";
import { closures, review } from "@surefoot/runner/findings";
import { adviceFor } from "@surefoot/scanner";
import { attestLocal, withBooks } from "@surefoot/tasks";
import { PRICES, pricer, selectionOf, summarise } from "@surefoot/usage";
import { findWaste } from "@surefoot/usage/conduct";
import { loadConfig, type Workspace } from "@surefoot/workspace";

const MOST_FINDINGS = 5000;
const MOST_WASTE = 20;

export interface Place {
  readonly workspace: Workspace;
  readonly host: Host;
}

/** `days` counts today. */
function select({ workspace, host }: Place, days: number) {
  const start = new Date();
  start.setHours(0, 0, 0, 0);
  start.setDate(start.getDate() + 1 - days);
  return selectionOf(host, workspace, start.getTime());
}

export const SLOW = {
  checkout: ({ workspace }: Place) => withBooks(workspace, checkoutOf),
  chain: ({ workspace }: Place) => withBooks(workspace, attestLocal),
  proofImpact: ({ workspace }: Place, proof: Pick<Proof, "base" | "tree">) =>
    withBooks(workspace, (books) => impactOfProof(books, proof)),

  async agents({ workspace: { root }, host }: Place) {
    const agents = (await wireStatus(root, host)).map((agent) => ({
      ...{ id: agent.id, title: agent.title, detected: agent.detected },
      health: agent.wirings.length > 0 ? healthOf(agent, root, host) : null,
    }));
    const failures = recentFailures(root, host);
    return { agents, failures: failures.length, lastFailure: failures.at(-1)?.message ?? null };
  },

  async spend(place: Place, days: number) {
    const [selection, price] = [
      await select(place, days),
      await pricer((await loadConfig(place.workspace)).config.prices),
    ];
    const { totals, rows: byDay, byLength, leftOut } = summarise(selection, { by: "day", price });
    return {
      totals,
      byDay,
      byModel: summarise(selection, { by: "model", price }).rows,
      byLength,
      leftOut,
      prices: PRICES,
    };
  },

  async conduct(place: Place, days: number) {
    const selection = await select(place, days);
    const { findings, ...waste } = findWaste(
      storiesWithMaps(place.workspace, { ...selection, since: 0 }),
      selection.since,
    );
    return {
      waste: { ...waste, total: findings.length, findings: findings.slice(0, MOST_WASTE) },
      savings: savingsOf(place.workspace, selection),
    };
  },

  async findings({ workspace }: Place) {
    const seen = await review(workspace, { isQuiet: true });
    const findings = [
      ...seen.findings.map((one) => ({ ...one, fixable: one.remedy !== null })),
      ...(await closures(workspace, seen)),
    ];
    const rules = [...new Set(findings.map(({ rule }) => rule))];
    return {
      total: findings.length,
      findings: findings.slice(0, MOST_FINDINGS).map(({ id, rule, severity, path, line, message, state, ...rest }) => ({
        id,
        rule,
        severity,
        path,
        line,
        message,
        state,
        fixable: "fixable" in rest && rest.fixable,
      })),
      advice: Object.fromEntries(rules.map((rule) => [rule, adviceFor(rule).advice])),
      couldNotLook: seen.couldNotLook.slice(0, 20),
    };
  },
};

export interface Request {
  readonly name: keyof typeof SLOW;
  readonly place: Place;
  readonly input: unknown;
}

export type Response = { readonly value: unknown } | Pick<SurefootError, "code" | "message" | "hint">;
