/** The paths of the files that some agent reads as instructions, or as a skill. */
export const INSTRUCTION_FILES =
  /(^|\/)((AGENTS|CLAUDE|GEMINI)(\.\w+)?\.md|SKILL\.md|copilot-instructions\.md|[^/]+\.instructions\.md|\.cursorrules|\.cursor\/rules\/.+|\.claude\/(agents|commands|rules)\/.+\.md)$/;
