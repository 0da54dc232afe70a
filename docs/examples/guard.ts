// @surefoot/guard: a tool that reads files, but no secret and nothing that would flood the window.
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { judge, localDisk } from "@surefoot/guard";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const model = createOpenAICompatible({ name: "local", baseURL: process.env.MODEL_URL! })(process.env.MODEL_NAME!);
const cwd = process.cwd();

const read = tool({
  description: "Read a file.",
  inputSchema: z.object({ path: z.string() }),
  async execute({ path }) {
    const { denial } = judge(
      { kind: "read", path },
      { mode: "standard", root: cwd, largeFileBytes: 65_536 },
      { cwd, home: homedir(), env: {}, disk: localDisk },
    );
    // A denial says what to do instead, so the model can go on.
    return denial ? `${denial.message} ${denial.remedy}` : readFile(path, "utf8");
  },
});

console.log(await streamText({ model, prompt: process.argv[2]!, tools: { read }, stopWhen: stepCountIs(10) }).text);
