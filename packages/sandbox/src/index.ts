export type { Isolation, Layout, Limits, RunOptions, RunResult, SandboxOptions } from "./options.js";
export { runSandboxed, type Sandbox, withSandbox } from "./sandbox.js";
export { withScratch } from "./scratch.js";
