import { IN_CI, isInstalled } from "../../../tools/agents/index.mjs";

/** Skips the test if there is no test copy of the agent. For one that CI installs, that is a failure there. */
export function needsAgent(context, agent) {
  if (isInstalled(agent)) return;
  if (process.env.CI && IN_CI.includes(agent)) throw new Error(`${agent} is not installed`);
  context.skip(`no test copy of ${agent}: run \`npm run test:agents\``);
}
