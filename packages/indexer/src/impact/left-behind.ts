// What became of a changed declaration's consumers, in the later of two trees.
import type { Link, LinkedGraph } from "../graph/edges.js";
import { isDeclared } from "../graph/linker.js";
import { type Declared, isConstructor, isImplicit, type Unit } from "../graph/symbols.js";
import { OUTSIDE } from "../modules/project.js";
import type { Signature, Use } from "../uses/facts.js";
import { identityOf, type SymbolChange } from "./changes.js";
import { type Judged, judge } from "./consumers.js";
import { breaksCall, breaksOverride } from "./signatures.js";

export interface Trees {
  readonly before: LinkedGraph;
  readonly after: LinkedGraph;
}

const TAKES_NOTHING: Signature = { parameters: [], returns: "", isAsync: false };

export function consumersOf({ change, before: old, after: symbol }: SymbolChange, trees: Trees): Judged[] {
  if (change === "add" || (old ?? symbol)?.isTest) return [];
  if (change === "remove" || change === "rename") {
    const isKept = !old || isImplicit(old) || hasFallback(old, trees.after);
    const found = (isKept ? [] : trees.before.edgesTo(old)).flatMap((link) => afterRemoval(link, change, trees));
    return [...new Map(found.map((one) => [`${one.link.file.path} ${one.link.lines} ${one.link.kind}`, one])).values()];
  }
  return (symbol ? trees.after.edgesTo(symbol) : []).map((link) => {
    if (change === "signature") return judgeSignature(link, old?.signatures ?? [TAKES_NOTHING], trees);
    const judged = judge(link, change);
    const isOpen = change === "add_field" || isEdited(link, trees);
    return judged.verdict === "breaking" && isOpen
      ? { link, verdict: "affected", migration: "Check that it fits the new shape." }
      : judged;
  });
}

/** A Python module's `__getattr__` can answer for any name. */
function hasFallback({ file, parent }: Declared, after: LinkedGraph): boolean {
  const own = after.files.get(file.path);
  return !parent && own !== undefined && after.symbols.namedIn(own, "__getattr__").some((one) => !one.parent);
}

function judgeSignature(link: Link, old: readonly Signature[], trees: Trees): Judged {
  const judged = judge(link, "signature");
  if (judged.verdict !== "breaking") return judged;
  const { signatures } = link.to;
  // Python's annotations change nothing about a call.
  const plain = (all: readonly Signature[]): readonly Signature[] =>
    link.file.language !== "python"
      ? all
      : all.map((one) => ({ ...one, returns: "", parameters: one.parameters.map((own) => ({ ...own, type: "" })) }));
  const breaks =
    link.name === null
      ? breaksOverride(link.from?.signatures ?? [], old, signatures)
      : breaksCall(link.shape, plain(old), plain(signatures), isEdited(link, trees));
  return breaks ? judged : { link, verdict: "affected", migration: "Check that it still fits the signature." };
}

/** Of an edge of the earlier tree, the uses that are still there, and lead nowhere or to something that does not fit. */
function afterRemoval(link: Link, change: "remove" | "rename", trees: Trees): Judged[] {
  const { before, after } = trees;
  const file = after.files.get(link.file.path);
  if (!file || link.name === null) return [];
  const unit = after.symbols.unit(file);
  const known = new Set(before.symbolsIn(link.file).map(identityOf)).add("");
  return (after.symbols.usesByName(file).get(link.name) ?? []).flatMap((at) => {
    const use = unit.uses[at];
    const from = unit.symbols[use?.within ?? -1] ?? null;
    const isElsewhere = identityOf(from) !== identityOf(link.from) && known.has(identityOf(from));
    if (!use || isElsewhere || (link.evidence !== "declared" && use.kind !== link.kind)) return [];
    const present = { ...link, file, from, lines: use.lines, shape: use.shape };
    const target = after.linker.targetOf(unit, at);
    if (isDeclared(target)) {
      const made = (symbol: Declared): Declared => symbol.children.find(isConstructor) ?? symbol;
      const moved = judgeSignature({ ...present, to: made(target) }, made(link.to).signatures, trees);
      return moved.verdict === "breaking" ? moved : [];
    }
    const isKeptElsewhere =
      link.evidence === "declared" && after.symbols.named(link.to.name).some(({ owner }) => owner === link.to.owner);
    const isDangling =
      target === undefined || (target === OUTSIDE && (use.origin === "free" || wasOwnModule(unit, use, trees)));
    return isDangling && !isKeptElsewhere ? judge(present, change) : [];
  });
}

/** Python takes a module that has gone for one that is installed. */
function wasOwnModule(unit: Unit, use: Use, { before, after }: Trees): boolean {
  let root: Use | undefined = use;
  while (root?.origin === "member") root = unit.uses[root.base];
  const { path } = unit.file;
  return (
    root?.origin === "module" &&
    typeof before.modules.resolve(path, root.name) === "string" &&
    after.modules.resolve(path, root.name) === OUTSIDE
  );
}

function isEdited({ file, from }: Link, { before, after }: Trees): boolean {
  const old = before.files.get(file.path);
  if (!old) return true;
  const [was, is] = [before.symbols.unit(old), after.symbols.unit(file)];
  return from
    ? !was.symbols.some((one) => one.digest === from.digest && identityOf(one) === identityOf(from))
    : was.digest !== is.digest;
}
