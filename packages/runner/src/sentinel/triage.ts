// What a cycle would do, as plain data. A preview prints it.
import { weighFindings } from "@surefoot/hooks/watch";
import { adviceFor, type Finding } from "@surefoot/scanner";
import { type Fixes, planFixes } from "@surefoot/scanner/fixes";
import type { Books } from "@surefoot/tasks";
import { type Config, ObjectStore } from "@surefoot/workspace";
import type { Review } from "../findings/review.js";
import type { Claim } from "./record.js";
import { pack, type TrackRecord, type Unit, unitOf } from "./units.js";

export interface Deferred {
  readonly id: string;
  readonly why: string;
  /** Something is wrong with the finding itself. */
  readonly isMalformed?: true;
}

export interface Triage {
  readonly free: Fixes;
  /** The best first. One with a `claim` has a task already. */
  readonly units: readonly (Unit & { readonly claim?: Claim })[];
  readonly deferred: readonly Deferred[];
}

export interface Situation {
  readonly seen: Review;
  readonly tree: string;
  readonly claims: readonly Claim[];
  /** Findings whose mechanical fix has been tried, and failed. */
  readonly unfixable: ReadonlySet<string>;
}

export async function triage(books: Books, { seen, tree, claims, unfixable }: Situation): Promise<Triage> {
  const record: TrackRecord = (rule) => {
    const own = claims.filter(({ isFree, findings }) => !isFree && findings.some((one) => one.rule === rule));
    return {
      closed: own.filter(({ state }) => state === "accepted").length,
      failed: own.filter(({ state }) => /failed|escalated/.test(state)).length,
    };
  };
  const open = seen.findings.filter(({ state }) => state === "open");
  const [deferred, left, resumed] = [[] as Deferred[], [] as Finding[], new Map<Claim, Finding[]>()];
  for (const finding of open) {
    const { id, rule, path } = finding;
    const claim = claims.findLast(
      ({ findings, isFree, standing }) =>
        standing !== "over" && !(isFree && standing === "parked") && findings.some((one) => one.id === id),
    );
    const blocker = claims.find(({ standing, paths }) => /waiting|due/.test(standing) && paths.includes(path));
    const isGivenUp = claims.some(
      ({ findings, task }) => task.state === "abandoned" && findings.some((one) => one.id === id),
    );
    if (path && !seen.paths.has(path.normalize()))
      deferred.push({ id, why: "its file is not in the commit", isMalformed: true });
    else if (adviceFor(rule).needsPerson || isGivenUp) deferred.push({ id, why: "it is for a person" });
    else if (claim?.standing === "due") resumed.set(claim, [...(resumed.get(claim) ?? []), finding]);
    else if (claim)
      deferred.push({ id, why: `${claim.task.id} is ${claim.standing === "parked" ? "parked" : claim.state}` });
    else if (blocker) deferred.push({ id, why: `its file is ${blocker.task.id}'s, until that is merged` });
    else left.push(finding);
  }
  const store = new ObjectStore(books.workspace);
  const files = await store.files(tree);
  const read = async (path: string) => Buffer.from((await store.read([files.get(path)?.id ?? ""]))[0] ?? []);
  const tried = new Set([
    ...unfixable,
    ...claims.flatMap(({ isFree, standing, findings }) =>
      isFree && standing === "parked" ? findings.map(({ id }) => id) : [],
    ),
  ]);
  const free = await planFixes(
    books.workspace,
    left.filter(({ id, remedy }) => remedy && !tried.has(id)),
    read,
  );
  const [fixed, touched] = [
    new Set(free.files.flatMap(({ findings }) => findings.map(({ id }) => id))),
    new Set(free.files.map(({ path }) => path)),
  ];
  const paid = left.filter(({ id }) => !fixed.has(id));
  deferred.push(
    ...paid.flatMap(({ id, path }) =>
      touched.has(path) ? { id, why: "its file has a free fix to be merged first" } : [],
    ),
  );
  const units = [
    ...[...resumed].map(([claim, findings]) => ({ ...unitOf(findings, record), claim })),
    ...pack(
      paid.filter(({ path }) => !touched.has(path)),
      record,
    ),
  ];
  return { free, units: erringLast(units), deferred };
}

/** Puts new units in the order of a model's opinion too, if that site may order. */
export async function reorder(
  books: Books,
  config: Config,
  env: NodeJS.ProcessEnv,
  units: Triage["units"],
): Promise<Triage["units"]> {
  const fresh = units.filter(({ claim }) => !claim);
  const chances = await weighFindings(
    { ...books.workspace, config, env },
    fresh.flatMap(({ findings }) => findings[0] ?? []),
  );
  const weighed = ({ value, findings }: Unit): number => value * (chances.get(findings[0]?.id ?? "") ?? 0.5);
  return erringLast([...units.filter(({ claim }) => claim), ...fresh.sort((a, b) => weighed(b) - weighed(a))]);
}

/** An error ends a cycle, so a unit that had one must not stand before the rest. */
function erringLast(units: Triage["units"]): Triage["units"] {
  const erred = ({ claim }: Triage["units"][number]): number =>
    Number(/^(error|inconclusive)$/.test(claim?.state ?? ""));
  return units.toSorted((a, b) => erred(a) - erred(b));
}
