import { redactSecrets } from "@surefoot/common";
import type { SyntaxNode } from "../syntax/plain-tree.js";
import type { Parameter, Signature } from "./facts.js";

const OPTIONAL = /default|optional|splat|rest|assignment_pattern|variadic|spread|separator/;
const NAME = /identifier$|^(variable_name|self)$/;

/** A function's parameters and result, in any of the grammars. */
export function signatureOf(node: SyntaxNode): Signature {
  const list = parameterList(node);
  const parameters = list?.field === "parameter" ? [list] : (list?.children ?? []);
  return {
    parameters: parameters.filter(isPassed).flatMap(parametersOf),
    returns: spelled(node.children.find(({ field }) => /^(return_type|result|type|returns)$/.test(field ?? ""))),
    isAsync: /\basync\b/.test(node.text.slice(0, (list?.start ?? node.start) - node.start)),
  };
}

/** A receiver is not among a call's arguments. */
function isPassed({ type, text }: SyntaxNode): boolean {
  return !type.endsWith("comment") && type !== "self_parameter" && !/^(self|cls|this)\b/.test(text);
}

function parameterList({ children }: SyntaxNode): SyntaxNode | undefined {
  const declarator = children.find(({ field }) => field === "declarator");
  return (
    children.find(({ field }) => field === "parameters" || field === "parameter") ??
    (declarator && parameterList(declarator))
  );
}

function parametersOf(node: SyntaxNode): Parameter[] {
  const inField = (...fields: string[]): SyntaxNode[] =>
    node.children.filter(({ field }) => fields.includes(field ?? ""));
  const optional =
    [node, ...node.children.slice(0, 1)].some(({ type }) => OPTIONAL.test(type)) ||
    inField("value", "default_value").length > 0;
  const [starred] = /^\*+\w*/.exec(node.text) ?? [];
  if (/variadic|spread|rest/.test(node.type + node.children[0]?.type))
    return [{ name: "*rest", type: "", optional: true }];
  if (starred) return [{ name: starred, type: "", optional: true }];
  const names = inField("name", "pattern", "left", "declarator");
  return (names.length > 0 ? names : [node.children.find(({ type }) => NAME.test(type)) ?? node]).map(
    ({ type, text }) => ({
      name: NAME.test(type) || /^\W*\w*$/.test(text) ? text : "",
      type: spelled(inField("type")[0]),
      optional,
    }),
  );
}

/** Without what a formatter may change. A type may hold a literal, and that a credential. */
function spelled(type: SyntaxNode | undefined): string {
  const text = type?.text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^:|\s+|[,;](?=\s*[)}\]>])/g, "").replaceAll("'", '"') ?? "";
  return text.includes('"') ? redactSecrets(text) : text;
}

/** A call's arguments, as `Use.shape` spells them. */
export function shapeOf(all: readonly SyntaxNode[]): string {
  const given = all.filter(({ type }) => !type.endsWith("comment"));
  if (given.some(({ type }) => /spread|splat|variadic/.test(type))) return "";
  const keywords = given.filter(({ type }) => type === "keyword_argument").map(({ children }) => children[0]?.text);
  return [given.length - keywords.length, ...keywords].join(" ");
}
