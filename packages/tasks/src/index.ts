export { type Attestation, type AttestOptions, attestBundle, attestLocal } from "./attest.js";
export { type Books, journalPath, openBooks, withBooks } from "./books.js";
export { caveatOf } from "./demand.js";
export { claimBehind, type DecisionClaim, type VerdictClaim } from "./evidence.js";
export { exportEvidence } from "./export.js";
export { finishTask, type Review } from "./finish.js";
export { decideGate, findGate, GATE_KINDS, type Gate, listGates, patchOf } from "./gates.js";
export { changeGrants, consentsToRun, grantedNeeds, setConsent } from "./grants.js";
export { limitsOf, settleLimits } from "./limits.js";
export { importNotes, planNoteExport, planNoteImport } from "./note-files.js";
export { addNote, listNotes, NOTE_KINDS, type Note, removeNote } from "./notes.js";
export { recover, trace } from "./recover.js";
export { coveringRecord, lastVerdict, recentVerdicts, standingFor } from "./standing.js";
export {
  answerTask,
  clean,
  closeTask,
  findTask,
  listTasks,
  moveTask,
  openTask,
  questionFor,
  startTask,
  TASK_KINDS,
  type Task,
  type TaskTerms,
  taskIn,
} from "./task.js";
export { collectGarbage, restore } from "./upkeep.js";
export { checkAffected, recordVerdict, type VerdictEntry, type Verification, verifyChange } from "./verify.js";
