import { words } from "@surefoot/indexer/internal";

const GRAMMAR = `about above actually after again against all almost already also although always am an and another any
anyone anything are aren around as at be because been before being below between both but by can cannot could couldn did
didn do does doesn doing don done during each eg either else etc even ever every for from further had has hasn have
haven having he hello her here hi him his how however ie if in instead into is isn it its itself just least ll may maybe
me might more most much must my neither no nor not now of off on once only onto or other otherwise our out over own
perhaps please probably quite rather re really same shall she should shouldn since so some someone something somewhere
still such sure than thank thanks that the their them then there therefore these they thing think this those though
through thus to too under until up upon us ve very via want was wasn we well were weren what when where whereas whether
which while who whose why will with within without won would wouldn yes yet you your`;

/** What reports say whatever they are about: the headings of issue templates, and the talk of bugs. */
const REPORTING = `able add additional allow alternative appear behavior behaviour better browser bug case cause change
chrome clear code com concise considered consistent context correct correctly current currently describe description
details different ensure environment error example exist expect expected fail feature fine firefox fix following get
github give good happen help http https impact implement improve incorrect information install issue know lack latest
like line linux look macos make minimal missing need new note observed occur one org outcome output possible problem
proper proposed provide recent related report repro reproduce reproduction request require result return run screenshot see seem
show similar simple solution specific step suggest summary support system title traceback tried try two ubuntu
unexpected use user version way windows work wrong www`;

export const GRAMMAR_WEIGHT = 0.05;

const WEIGHTS = new Map([
  ...words(REPORTING).map((word) => [word, 0.3] as const),
  ...words(GRAMMAR).map((word) => [word, GRAMMAR_WEIGHT] as const),
]);

/** How much a word says about where to look, from nearly 0 to 1. None counts for nothing: `once` may name a function. */
export function wordWeight(word: string): number {
  return WEIGHTS.get(word) ?? 1;
}

const GRAMMAR_WORDS = new Set(GRAMMAR.split(/\s+/));

/** For a word as it is written, in lower case. */
export function isGrammar(word: string): boolean {
  return word.length < 2 || GRAMMAR_WORDS.has(word);
}
