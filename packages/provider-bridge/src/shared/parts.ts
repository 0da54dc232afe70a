// What every agent is given, wherever it keeps it.
import { join } from "node:path";
import type { Part } from "../adapter.js";
import { LAUNCHER, MCP_SERVER } from "./launcher.js";

const INSTRUCTIONS = `## Surefoot

If the \`surefoot\` MCP tools are there, use them:

- To find the code for a task, call \`brief\` with the task's text before you search.
- Before you say that a change is done, call \`verify\`, and report its verdict as it is.
- Never weaken, skip or delete a test to get a pass. A gate is for the user to decide.
`;

const SKILL = `---
name: surefoot
description: Find the code that an issue needs, and prove that a change is done. Use it when you start on a bug or a feature, and before you say that you have finished.
---

# Surefoot

Use the \`surefoot\` MCP tools. The same commands work in a shell, as \`~/${LAUNCHER} <command>\`. If neither is there, work as usual.

## Find

- \`brief "<the task's text>"\` ranks the files, and quotes the code that matters. Start there.
- \`search <words>\` finds definitions, and \`outline <file>\` lists a file's with their lines. Read only the lines that you need.
- \`impact <symbol> --change signature\` lists what a change would break, and the tests that reach it. \`impact --diff\` does so for your edits.
- \`note add "<text>" --path <file>\` keeps what the next conversation should know.

## Prove

\`verify\` runs the repository's own checks on the working tree, in a sandbox.

| Verdict | What to do |
| --- | --- |
| accepted | Say so |
| rejected | Fix what the findings name, or say that the work is not finished |
| needs-review | Tell the user what is waiting for them. Do not approve it yourself |
| inconclusive | Tell the user the cause and the cure that it names |

## When a call is denied

The denial says what to do instead. If you really need a command's whole output, end the command with \`# surefoot: whole\`.
`;

export function instructions(path: string): Part {
  return { role: "instructions", path, format: "markdown", text: INSTRUCTIONS };
}

/** `folder` is the one that holds `skills`. */
export function skill(folder: string): Part {
  return { role: "skill", path: join(folder, "skills/surefoot/SKILL.md"), format: "whole", text: SKILL };
}

export function mcpServer(path: string, more: object = {}, under: readonly string[] = []): Part {
  const entries = [{ at: [...under, "mcpServers", "surefoot"], value: { ...MCP_SERVER, ...more } }];
  return { role: "mcp", path, format: "json", entries };
}
