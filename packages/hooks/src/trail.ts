// What the hooks have written down about a task, for those who show it.
export type { Entry as HookEntry } from "./state/conversation.js";
export { appendLine, readLines, stampOf } from "./state/files.js";
export { spoolsOfTask } from "./state/trail.js";
