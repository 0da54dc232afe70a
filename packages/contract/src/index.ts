export type { Check } from "./check.js";
export { type ExamineOptions, examine, examineAffected } from "./examine/examine.js";
export type { Finding, ImpactReport, Rule, Severity } from "./finding.js";
export { type Plan, planVerification, type Question } from "./plan.js";
export { needsOf } from "./policy.js";
export type { CheckResult, Examination, TestSummary } from "./result.js";
export { logPath } from "./run/store.js";
export { decide, type Facts, type Verdict } from "./verdict.js";
