export { type Brief, type BriefFile, type BriefOptions, type BriefRegion, createBrief } from "./brief/brief.js";
export type { Caller, Related } from "./brief/related.js";
export { expandSearch } from "./expand.js";
export type { Confidence } from "./judge.js";
export { checkText, MAX_TEXT_BYTES } from "./query/clean.js";
export type { ExtraSignal } from "./rank.js";
export type { Passage, Reranker, RerankerModule } from "./rerank.js";
export { type SearchHit, type SearchResult, search } from "./search.js";
