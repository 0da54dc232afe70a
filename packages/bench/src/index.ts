export { benchFit, type FitReport } from "./fit/fit.js";
export { benchLocate, type LocateReport, type TaskResult } from "./locate/locate.js";
export type { Accuracy, Estimate } from "./locate/metrics.js";
export { benchSpeed, type SpeedOptions, type SpeedReport, type Tool } from "./speed/speed.js";
export { tasksFromHistory } from "./tasks/from-history.js";
export { parseTasks, type Task } from "./tasks/task-file.js";
export type { NotRun, TaskRunOptions } from "./tasks/visit.js";
