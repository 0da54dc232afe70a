// @surefoot/ranker: the agent starts with the code that its task needs, and can search for more.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { openFinder } from "@surefoot/ranker/finder";
import { openWorkspace } from "@surefoot/workspace";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const model = createOpenAICompatible({ name: "local", baseURL: process.env.MODEL_URL! })(process.env.MODEL_NAME!);
const task = process.argv[2]!;
const finder = openFinder(await openWorkspace(process.cwd()));

const search = tool({
  description: "Find definitions and passages by name, or by a few words.",
  inputSchema: z.object({ query: z.string() }),
  execute: async ({ query }) => (await finder.search(query, { top: 5 })).hits,
});

const brief = await finder.brief(task, { budget: 2000 });
const prompt = brief.confidence === "none" ? task : `${task}\n\n${brief.text}`;
console.log(await streamText({ model, prompt, tools: { search }, stopWhen: stepCountIs(10) }).text);
await finder.close();
