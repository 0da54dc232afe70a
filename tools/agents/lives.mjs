// For each agent, runs that take one conversation through all that it has of: tools, a child agent, resuming, a fork and a compaction.
import { CHAT_USAGE } from "./model.mjs";
import { RECIPES } from "./recipes.mjs";

const DONE = { say: "Done." };
const CHILD = { description: "Look", prompt: "Look around" };
const FULL = { ...CHAT_USAGE, prompt_tokens: 200_000, total_tokens: 200_050 };
const work = ({ shell }) => [shell("cat a.txt; exit 3"), shell("echo two > a.txt")];
const withChild = (recipe, call) => [...work(recipe), call, recipe.shell("echo child"), DONE, DONE];
const more = ({ shell }) => [shell("echo again"), DONE];

/** Each run is options for `runAgent`, or a function from the last one's stdout to them. */
const LIVES = {
  "claude-code": (recipe) => [
    { steps: withChild(recipe, { name: "Agent", args: { ...CHILD, run_in_background: false } }) },
    { steps: more(recipe), flags: [...recipe.flags, "-c"] },
    { steps: more(recipe), flags: [...recipe.flags, "-c", "--fork-session"] },
    { prompt: "/compact", steps: [DONE], flags: [...recipe.flags, "-c"] },
  ],
  codex: (recipe) => {
    const exec = (...words) => ["codex", "exec", "--json", ...recipe.flags, ...words, "Go on"];
    const spawn = {
      namespace: "multi_agent_v1",
      name: "spawn_agent",
      args: { message: "Look around", fork_context: true },
      child: "Look around",
    };
    return [
      { steps: work(recipe) },
      { steps: more(recipe), argv: exec("resume", "--last") },
      (last) => ({ steps: more(recipe), argv: exec("fork", /"thread_id":"(.*?)"/.exec(last)[1]) }),
      { steps: more(recipe), argv: exec("-c", "model_auto_compact_token_limit=500", "resume", "--last") },
      // The child answers while its parent sleeps. A call that is in flight when Codex exits is not recorded.
      { steps: [spawn, recipe.shell("sleep 3"), recipe.shell("sleep 3")], argv: exec("resume", "--last") },
    ];
  },
  gemini: (recipe) => [
    { steps: withChild(recipe, { name: "invoke_agent", args: { agent_name: "generalist", prompt: "Look around" } }) },
    { steps: more(recipe), flags: [...recipe.flags, "--resume", "latest"] },
  ],
  copilot: (recipe) => [
    {
      steps: withChild(recipe, {
        name: "task",
        args: { ...CHILD, name: "look", agent_type: "general-purpose", mode: "sync" },
      }),
    },
    { steps: more(recipe), flags: ["--allow-all-tools", "--continue"] },
    { prompt: "/compact", steps: [DONE], flags: ["--allow-all-tools", "--continue"] },
  ],
  opencode: (recipe) => [
    { steps: withChild(recipe, { name: "task", args: { ...CHILD, subagent_type: "general" } }) },
    { steps: more(recipe), flags: ["--continue"] },
    { steps: more(recipe), flags: ["--continue", "--fork"] },
    // It compacts when a call says that the window is full.
    { steps: [{ ...recipe.shell("true"), usage: FULL }, DONE], flags: ["--continue"], extraInput: 198_900 },
  ],
  pi: (recipe) => [
    { steps: [...work(recipe), { say: "Done. ".repeat(20_000) }] },
    { steps: more(recipe), flags: [...recipe.flags, "--continue"] },
    (last) => ({ steps: more(recipe), flags: [...recipe.flags, "--fork", JSON.parse(last.split("\n")[0]).id] }),
    {
      argv: ["pi", "--mode", "rpc", "--provider", "mock", "--model", "m", "--continue"],
      input: { text: '{"type":"compact"}\n', until: '"command":"compact"' },
    },
  ],
};

export const lifeOf = (agent) => LIVES[agent](RECIPES[agent]);
