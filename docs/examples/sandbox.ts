// @surefoot/sandbox: a shell that can change this folder and no other, and has no network.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { withSandbox } from "@surefoot/sandbox";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const model = createOpenAICompatible({ name: "local", baseURL: process.env.MODEL_URL! })(process.env.MODEL_NAME!);

await withSandbox({ folder: process.cwd(), limits: { timeoutMs: 60_000 } }, async (sandbox) => {
  const shell = tool({
    description: "Run a shell command.",
    inputSchema: z.object({ command: z.string() }),
    async execute({ command }) {
      const { ended, status, output } = await sandbox.run(["sh", "-c", command]);
      return { ended, status, output: output.slice(-4000) };
    },
  });
  console.log(await streamText({ model, prompt: process.argv[2]!, tools: { shell }, stopWhen: stepCountIs(10) }).text);
});
