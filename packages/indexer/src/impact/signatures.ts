import type { Parameter, Signature } from "../uses/facts.js";

/** Types that nothing but themselves fits. Whether any others agree is a type checker's to say. */
const PLAIN = /^(number|string|boolean|bigint|void|bool|u?int\d*|float\d*|[iuf]\d+|usize|long|double|String)$/;

interface Call {
  readonly positions: number;
  readonly keywords: readonly string[];
}

/**
 * Whether a call that suited one of the `old` signatures suits none of the `present` ones. `shape` is a use's. If the
 * caller was edited too, it is taken to know of parameters that have moved or changed their type.
 */
export function breaksCall(
  shape: string,
  old: readonly Signature[],
  present: readonly Signature[],
  isEdited: boolean,
): boolean {
  if (!shape || present.length === 0) return false;
  const [positions, ...keywords] = shape.split(" ");
  const call = { positions: Number(positions), keywords };
  const [before, after] = [old.filter((one) => takes(one, call)), present.filter((one) => takes(one, call))];
  return (
    before.length > 0 && !after.some((own) => isEdited || before.some((earlier) => meansTheSame(earlier, own, call)))
  );
}

/** Whether a member that overrides one of the `old` signatures cannot be called as one of the `present` ones can. */
export function breaksOverride(
  own: readonly Signature[],
  old: readonly Signature[],
  present: readonly Signature[],
): boolean {
  const serves = (base: Signature): boolean => {
    const positions = split(base).placed.filter(({ optional }) => !optional).length;
    return own.some((one) => takes(one, { positions, keywords: [] }));
  };
  return old.some(serves) && !present.some(serves);
}

function takes(signature: Signature, { positions, keywords }: Call): boolean {
  const { placed, named, takesMore, takesAnyKeyword } = split(signature);
  const left = [...placed.slice(positions), ...named];
  return (
    (positions <= placed.length || takesMore) &&
    keywords.every((keyword) => takesAnyKeyword || left.some(({ name }) => name === keyword)) &&
    left.every(({ name, optional }) => optional || keywords.includes(name))
  );
}

function meansTheSame(before: Signature, after: Signature, { positions }: Call): boolean {
  const differ = (old: string, own: string): boolean => old !== own && PLAIN.test(old) && PLAIN.test(own);
  const { placed } = split(after);
  const isKept = ({ name, type }: Parameter, at: number): boolean =>
    !differ(type, placed[at]?.type ?? "") &&
    (!name || placed[at]?.name === name || !placed.some((other) => other.name === name));
  return (
    (before.isAsync === after.isAsync || before.returns.startsWith("Promise<")) &&
    !differ(before.returns, after.returns) &&
    split(before).placed.slice(0, positions).every(isKept)
  );
}

/** Those that can be given by position, and those after Python's `*`. */
function split({ parameters }: Signature) {
  const real = parameters.filter(({ name }) => name !== "/");
  const star = real.findIndex(({ name }) => name.startsWith("*"));
  return {
    placed: star < 0 ? real : real.slice(0, star),
    named: star < 0 ? [] : real.slice(star).filter(({ name }) => !name.startsWith("*")),
    takesMore: real.some(({ name }) => /^\*\w/.test(name)),
    takesAnyKeyword: real.some(({ name }) => name.startsWith("**")),
  };
}
