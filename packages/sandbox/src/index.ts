export { sandboxEnvironment } from "./environment.js";
export type { Isolation, Layout, Limits, RunOptions, RunResult, SandboxOptions } from "./options.js";
export { runSandboxed, type Sandbox, withSandbox } from "./sandbox.js";
export { sweepScratch, withScratch } from "./scratch.js";
