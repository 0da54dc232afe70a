import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff";
import { field, textIn } from "../shared/payload.js";
import type { Projection } from "./replay.js";

export interface Difference {
  readonly recording: string;
  /** Such as `argv`, `sent.params.model` or `events.usage.tokens.input`. An event is named by its kind. */
  readonly at: string;
  /** Each is absent where that build has nothing. */
  readonly theirs?: unknown;
  readonly ours?: unknown;
}

export interface Allowance {
  /** It covers this place, and all that is under it. */
  readonly at: string;
  /** Default: every recording. */
  readonly recording?: string;
  readonly reason: string;
}

export interface Parity {
  readonly ok: boolean;
  readonly allowed: readonly Difference[];
  readonly differences: readonly Difference[];
  /** Allowances that cover nothing, and so would hide a later change. */
  readonly idle: readonly Allowance[];
}

type Found = Omit<Difference, "recording">;

export function checkParity(
  pairs: readonly { readonly recording: string; readonly theirs: Projection; readonly ours: Projection }[],
  allowances: readonly Allowance[] = [],
): Parity {
  const all = pairs.flatMap(({ recording, theirs, ours }) =>
    (["argv", "sent", "events"] as const)
      .flatMap((part) => compareLists(part, theirs[part], ours[part]))
      .map((found) => ({ recording, ...found })),
  );
  const covers = (allowance: Allowance, { recording, at }: Difference): boolean =>
    (allowance.recording ?? recording) === recording && `${at}.`.startsWith(`${allowance.at}.`);
  const isAllowed = (difference: Difference): boolean => allowances.some((one) => covers(one, difference));
  const differences = all.filter((one) => !isAllowed(one));
  const idle = allowances.filter((one) => !all.some((difference) => covers(one, difference)));
  return { ok: differences.length + idle.length === 0, allowed: all.filter(isAllowed), differences, idle };
}

/** Items are lined up first, so that one more event is one difference. */
function compareLists(at: string, theirs: readonly unknown[], ours: readonly unknown[]): Found[] {
  const placeOf = (item: unknown): string => [at, textIn(item, "kind") ?? []].flat().join(".");
  const found: Found[] = [];
  let gone: unknown[] = [];
  for (const { added, removed, value } of diffArrays([...theirs, null], [...ours, null], {
    comparator: isDeepStrictEqual,
  })) {
    if (removed) gone.push(...value);
    else if (added)
      for (const item of value) {
        const twin = gone.findIndex((other) => placeOf(other) === placeOf(item));
        found.push(...compare(placeOf(item), twin < 0 ? undefined : gone.splice(twin, 1)[0], item));
      }
    else {
      found.push(...gone.map((item) => ({ at: placeOf(item), theirs: item })));
      gone = [];
    }
  }
  return found;
}

function compare(at: string, theirs: unknown, ours: unknown): Found[] {
  if (isDeepStrictEqual(theirs, ours)) return [];
  const isRecord = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);
  if (!isRecord(theirs) || !isRecord(ours)) return [{ at, theirs, ours }];
  return Object.keys({ ...theirs, ...ours }).flatMap((key) =>
    compare(`${at}.${key}`, field(theirs, key), field(ours, key)),
  );
}
