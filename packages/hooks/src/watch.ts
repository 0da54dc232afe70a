// All that may ask a model for an opinion. tools/import-rules.mjs lists who may import it.

export { type Assessment, assessments } from "./watch/foreman/assess.js";
export { adviceOf } from "./watch/foreman/facts.js";
export { handOver } from "./watch/foreman/hand-over.js";
export { assessHere, type Survey, surveyHere } from "./watch/foreman/here.js";
export { labelAssessment, labelsOf, replayAssessments } from "./watch/foreman/labels.js";
export { consultations } from "./watch/judgment/ask.js";
export { judgeOf } from "./watch/judgment/judge.js";
export { calibrateSites, replayConsultations, siteStatuses, smokeTest } from "./watch/judgment/review.js";
export { weighFindings } from "./watch/judgment/triage.js";
export { weighTests } from "./watch/judgment/weakened-test.js";
