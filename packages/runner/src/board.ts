// What `surefoot status` and the console show. Nothing here writes to the journal.
export { Board, type VerdictRow } from "./board/board.js";
export { type Chain, chainKeeper } from "./board/chain.js";
export type { Change, ChangedFile } from "./board/files.js";
export { describeCall, MOMENT_KINDS, type Moment } from "./board/moments.js";
export { changeOf, impactOfProof, type Proof, proofOf, proofOfTask, type TaskProof } from "./board/proof.js";
export type { TaskRow } from "./board/rows.js";
export { checkoutOf, gateRow, glanceAt } from "./board/status.js";
export { activityStamp, timelineOf } from "./board/timeline.js";
