// From findings to tasks' worth of work, and the order that they can run in. Nothing here touches a file.
import { adviceFor, type Finding } from "@surefoot/scanner";

const MAX_FINDINGS = 5;
const WORTH = { high: 9, medium: 3, low: 1 };

export interface Unit {
  readonly findings: readonly Finding[];
  /** The files that its findings name. */
  readonly paths: readonly string[];
  /** Those are all that it will change. */
  readonly isScoped: boolean;
  /** What closing it is worth, times the chance of that, over its cost. */
  readonly value: number;
}

/** How this repository's earlier units with a rule have ended. */
export type TrackRecord = (rule: string) => { readonly closed: number; readonly failed: number };

/** A rule with no record has an even chance. Work with no known scope is taken to cost three times as much. */
function worthOf({ rule, severity, changes }: Finding, record: TrackRecord): number {
  const { closed, failed } = record(rule);
  return (
    (WORTH[severity] * (1 + Math.log2(1 + changes)) * (closed + 1)) /
    (closed + failed + 2) /
    (adviceFor(rule).isOpenEnded ? 3 : 1)
  );
}

export function unitOf(findings: readonly Finding[], record: TrackRecord): Unit {
  const paths = [
    ...new Set(findings.flatMap(({ path, related }) => [path, ...related.map((place) => place.path)])),
  ].filter(Boolean);
  const isScoped = findings.every(({ rule, path }) => path && !adviceFor(rule).isOpenEnded);
  return {
    findings,
    paths,
    isScoped,
    value: Number(findings.reduce((sum, one) => sum + worthOf(one, record), 0).toFixed(3)),
  };
}

/** A file's findings go together, since one worker reads it once. The best first. */
export function pack(findings: readonly Finding[], record: TrackRecord): Unit[] {
  const [groups, open] = [[] as Finding[][], new Map<string, Finding[]>()];
  for (const finding of findings) {
    const name = unitOf([finding], record).isScoped ? finding.path : finding.id;
    const group = open.get(name);
    if (group && group.length < MAX_FINDINGS) group.push(finding);
    else open.set(name, groups[groups.push([finding]) - 1] ?? []);
  }
  return groups.map((group) => unitOf(group, record)).sort((a, b) => b.value - a.value);
}

export const sharesFile = (a: Pick<Unit, "paths">, b: Pick<Unit, "paths">): boolean =>
  a.paths.some((one) => b.paths.some((other) => one.normalize().toLowerCase() === other.normalize().toLowerCase()));

/** Groups that run one after another. No two in a group share a file, and one with no known scope has a group to itself. */
export function waves<One extends Pick<Unit, "paths" | "isScoped">>(units: readonly One[], jobs: number): One[][] {
  const all: One[][] = [];
  for (const unit of units) {
    const fits = (wave: One[]): boolean =>
      wave.length < jobs && wave.every((other) => other.isScoped && !sharesFile(unit, other));
    const wave = unit.isScoped ? all.find(fits) : undefined;
    if (wave) wave.push(unit);
    else all.push([unit]);
  }
  return all;
}
