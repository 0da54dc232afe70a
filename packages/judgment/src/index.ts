export type { Backend, Failure } from "./backend.js";
export { jev } from "./backends/jev.js";
export { openAICompatible } from "./backends/openai.js";
export { type Calibration, calibrate, type Sample } from "./calibrate.js";
export { type Cache, type ConsultOptions, consult, type Inquiry, type NoOpinion, type Opinion } from "./consult.js";
export type { Answer, Question } from "./questions.js";
