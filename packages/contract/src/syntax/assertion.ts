import type { SyntaxNode } from "@surefoot/indexer/internal";
import { ancestors, code, descendants, essence, field, parts } from "./nodes.js";

/** From surest to least sure that a false assertion fails its test. */
export const GUARDS = ["plain", "deferred", "conditional", "swallowed", "unreachable"] as const;

export interface Assertion {
  /** Its essence, to match it by. */
  readonly key: string;
  readonly text: string;
  readonly line: number;
  /** 3: an exact value. 2: a part of one. 1: that there is one. 0: nothing. */
  readonly strength: number;
  readonly guard: (typeof GUARDS)[number];
  /** The numbers and strings in it. */
  readonly values: readonly string[];
}

const LITERAL = String.raw`(?:true|True|!0|\d+|"[^"]*"|'[^']*')`;
const VACUOUS = new RegExp(
  String.raw`^${LITERAL}$|^(?:\w+\.)*(?:expect|assert\w*!?|ok|pass|True)\((?:t, )?${LITERAL}?(?:, [^()]*)?\)(?:\.(?:toBe\w*|toEqual)\(${LITERAL}?\))?;?$|(?:\|\||\bor) ${LITERAL}(?:$|[,)])|^false\b|&& false\b|expect\.anything\(\)\)|(?:length|len\(.*\)) >= 0\b`,
);
const SAME_SIDES = /^(?:expect\((.+)\)\.to(?:Be|Equal|StrictEqual)\(\1\)|[\w.!]+\((.+), \2\)|(.+) [!=]= \3);?$/;
const WEAK =
  /\.(?:toBe(?:Defined|Truthy|Falsy|InstanceOf|TypeOf|GreaterThan\w*|LessThan\w*)|toHaveBeenCalled|not|exist|ok)\b|\.toThrow\w*\((?:Error)?\)|\b(?:[nN]ot_?(?:Strict|Deep)*Equals?|NotNil|NotEmpty|[a-z]*NotNull|\w*NotNone|assert_ne|isinstance|\w*IsInstance|\w*Greater\w*|\w*Less\w*|is_(?:ok|some)|typeof)\b|is not None|raises\((?:Base)?Exception\b|^\S+ [<>]=? \S+$/;
const PARTIAL =
  /\.(?:toContain\w*|toMatch(?:Object)?|toBeCloseTo|toHave(?:Length|Property)|match|includes?|contains?|starts_?[wW]ith|ends_?[wW]ith|length)\b|\b(?:\w+Containing|approx|assert(?:In|Regex|AlmostEqual)|Contains|HasPrefix|HasSuffix|InDelta|len)\(|^\S.* in /;
const BARE = /^(?:\w+\.)?(?:assert!?|assertTrue|ok|True)\(/;

export function readAssertion(node: SyntaxNode, claim: SyntaxNode, test: SyntaxNode): Assertion {
  // Go states what must not hold, in an `if` whose head may also make the call.
  const isInverted = node.type === "if_statement";
  const head = isInverted ? `${field(node, "initializer")?.text ?? ""} ` : "";
  const text = code(claim).replace(/\s+/g, " ").replace(/\( /g, "(").replace(/,? \)/g, ")").replace(/ \./g, ".").trim();
  const isCondition = claim !== node || BARE.test(text);
  return {
    key: essence(head + text),
    text: text.length > 70 ? `${text.slice(0, 69)}…` : text,
    line: node.line,
    strength: text.length > 2000 ? 3 : strengthOf(text, isCondition, isInverted),
    guard: guardOf(node, test),
    values: (head + text).match(/"[^"]*"|'[^']*'|(?<![\w.])-?\d[\w.]*|\b(?:[tT]rue|[fF]alse)\b/g)?.map(essence) ?? [],
  };
}

function strengthOf(text: string, isCondition: boolean, isInverted: boolean): number {
  if (VACUOUS.test(text) || SAME_SIDES.test(text) || /^expect\((?!.*\)\.(?:to|not|re))/.test(text)) return 0;
  const bare = text.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g, '""');
  const alternatives = isCondition ? (bare.match(isInverted ? /&&/g : /\|\||\bor\b/g)?.length ?? 0) : 0;
  const isExact = (isInverted ? /!=|!\S*Equal/ : /==|\bis (?!not)/).test(bare);
  const level = WEAK.test(bare) ? 1 : PARTIAL.test(bare) ? 2 : !isCondition || isExact ? 3 : 1;
  // An error's type alone says less than its type and its message.
  const isVague = /^(?:\w+\.)?(?:raises|assertRaises)\([\w.]+\)$|^assert\.(?:throws|rejects)\((?!.*, )/.test(bare);
  return level - alternatives / 4 - (isVague ? 0.5 : 0) - slackOf(bare);
}

const NUMBER = String.raw`(-?\d[\d._]*(?:e-?\d+)?)`;
/** How each comparison gives its tolerance: as a count of digits, or as a distance. */
const DIGITS = new RegExp(String.raw`toBeCloseTo\(.*, ${NUMBER}\)|places=${NUMBER}`);
const DISTANCE = new RegExp(
  String.raw`\b(?:abs|rel|delta|[ar]tol|rel_tol|abs_tol|epsilon) ?= ?${NUMBER}|[aA]bs\(.*[<>]=? ${NUMBER}|(?:InDelta|InEpsilon|closeTo)\(.*, ${NUMBER}\)`,
);

/** A little, and the more the wider a comparison's tolerance is. */
function slackOf(text: string): number {
  const [digits, distance] = [DIGITS, DISTANCE].map((pattern) =>
    Number(pattern.exec(text)?.slice(1).find(Boolean)?.replaceAll("_", "")),
  );
  const usual = /toBeCloseTo/.test(text) ? -2 : /approx\(|AlmostEqual/.test(text) ? -6 : -20;
  const exponent = [-(digits ?? Number.NaN), Math.log10(distance ?? Number.NaN)].find(Number.isFinite) ?? usual;
  return Math.max(0, exponent + 20) / 1000;
}

const IF =
  /^(if_statement|if_expression|elif_clause|ternary_expression|conditional_expression|switch_\w+|match_\w+|catch_clause|except_clause)$/;
const FUNCTION =
  /^(arrow_function|function_(expression|declaration|definition|item)|lambda\w*|func_literal|closure_expression)$/;
const LEAVES =
  /^(return\b|continue\b|break\b|(t|this|ctx|context|pytest|self)\.(skip|Skip\w*|skipTest|xfail)\(|(process|sys|os)\.(_?exit|Exit)\()/;

function guardOf(node: SyntaxNode, test: SyntaxNode): Assertion["guard"] {
  const found = new Set<Assertion["guard"]>();
  if (/\.(rejects|resolves)\b/.test(node.text) && node.parent?.type === "expression_statement") found.add("swallowed");
  let inner = node;
  for (const outer of [...ancestors(node, test), test]) {
    const earlier = /block|statement_list/.test(outer.type)
      ? outer.children.slice(0, outer.children.indexOf(inner))
      : [];
    if (earlier.some(leaves)) found.add("unreachable");
    if (earlier.some(mayLeave)) found.add("conditional");
    if (IF.test(outer.type) && !/condition|initializer/.test(inner.field ?? "") && inner.type !== "if_statement")
      found.add(/^\(?(false|False|0)\)?$/.test(field(outer, "condition")?.text ?? "") ? "unreachable" : "conditional");
    if (outer.type === "binary_expression" && inner.field === "right") found.add("conditional");
    if (FUNCTION.test(outer.type) && !/^(t\.Run|\S+\.(forEach|map|then))\(/.test(outer.parent?.parent?.text ?? ""))
      found.add("deferred");
    if (swallows(outer, inner)) found.add("swallowed");
    inner = outer;
  }
  return GUARDS.findLast((guard) => found.has(guard)) ?? "plain";
}

const leaves = (statement: SyntaxNode): boolean => LEAVES.test(statement.text);

/** A branch that leaves the test without failing it. */
function mayLeave(statement: SyntaxNode): boolean {
  const branch = statement.type === "expression_statement" ? (parts(statement)[0] ?? statement) : statement;
  if (!/^if_/.test(branch.type) || /assert|expect|\.(Error|Fatal|Fail)|require\./.test(branch.text)) return false;
  return descendants(branch, leaves).length > 0;
}

function swallows(outer: SyntaxNode, inner: SyntaxNode): boolean {
  if (outer.type === "with_statement")
    return inner.field === "body" && /suppress\(/.test(outer.children[1]?.text ?? "");
  if (outer.type === "call_expression") return /catch_unwind$/.test(field(outer, "function")?.text ?? "");
  if (outer.type !== "try_statement" || inner.field !== "body") return false;
  const handlers = outer.children.filter(({ type }) => /^(catch|except)_clause$/.test(type));
  return handlers.some(({ type, text }) => {
    const catchesIt = type === "catch_clause" || /^except(\s*:|.*\b(AssertionError|(Base)?Exception)\b)/.test(text);
    return catchesIt && !/\b(throw|raise|fail|assert\w*|expect|done|reject)\b/.test(text.slice(text.search(/[:{]/)));
  });
}
