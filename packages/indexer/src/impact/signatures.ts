import type { Parameter, Signature } from "../uses/facts.js";

/** Whether every call that suited one of the `old` signatures suits one of the `present` ones. */
export function stillFits(old: readonly Signature[], present: readonly Signature[], isPython: boolean): boolean {
  return present.length === 0 || old.every((before) => present.some((after) => accepts(before, after, isPython)));
}

function accepts(before: Signature, after: Signature, isPython: boolean): boolean {
  // Python's annotations change nothing about a call.
  const holds = (wider: string, narrower: string): boolean =>
    isPython ||
    !wider ||
    !narrower ||
    /^(any|unknown)$/.test(wider) ||
    narrower.split("|").every((part) => wider.split("|").includes(part));
  const [[oldPlaced, oldNamed], [placed, named]] = [split(before.parameters), split(after.parameters)];
  const names = new Set(after.parameters.map(({ name }) => name));
  const suits = (old: Parameter, own: Parameter | undefined): boolean => {
    if (!own || (old.optional && !own.optional) || !holds(own.type, old.type)) return false;
    // A new name matters if the old one has moved, or is one that callers are likely to spell.
    return own.name === old.name || !((old.name !== "" && names.has(old.name)) || (isPython && old.optional));
  };
  return (
    before.isAsync === after.isAsync &&
    holds(before.returns, after.returns) &&
    oldPlaced.every((old, at) => suits(old, placed[at])) &&
    oldNamed.every((old) =>
      suits(
        old,
        after.parameters.find(({ name }) => name === old.name),
      ),
    ) &&
    [...placed.slice(oldPlaced.length), ...named].every(
      ({ name, optional }) => optional || oldNamed.some((old) => old.name === name),
    )
  );
}

/** Those that are given by position, and those after Python's `*`. */
function split(parameters: readonly Parameter[]): [Parameter[], Parameter[]] {
  const real = parameters.filter(({ name }) => name !== "/");
  const star = real.findIndex(({ name }) => name.startsWith("*"));
  return star < 0 ? [real, []] : [real.slice(0, star), real.slice(star).filter(({ name }) => name !== "*")];
}
