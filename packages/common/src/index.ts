export { SurefootError } from "./error.js";
export { isSecretPath } from "./secret-paths.js";
export { redactSecrets } from "./secrets.js";
export { decodeText, printable } from "./text.js";
export { estimateTokens } from "./tokens.js";
export type { FileEdit, ToolCall } from "./tool-call.js";
