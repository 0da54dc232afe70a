#!/usr/bin/env node
// This file and the hook are CommonJS, which Node starts sooner. An agent waits for a hook around every tool call.
import { join } from "node:path";
import { requireCached } from "./code-cache.js";
import { hostOf } from "./host.js";

const words = process.argv.slice(2);
const given = (flag: string): string | undefined =>
  words.find((_, at) => words[at - 1] === flag) ??
  words.find((word) => word.startsWith(`${flag}=`))?.slice(flag.length + 1);
const [command, agent = "", name] = words.filter(
  (word, at) => !word.startsWith("-") && !/^(--data|-C|--filter)$/.test(words[at - 1] ?? ""),
);

if (command !== "hook" || words.includes("--help") || words.includes("-h")) import("./cli.js");
else {
  // An agent reads exit status 2 as a denial, and some any but 0. So nothing is an error here.
  process.on("uncaughtException", () => process.exit(0));
  const host = hostOf(given("--data"));
  const { answer } = requireCached<typeof import("./hook.js")>(join(__dirname, "hook.cjs"), join(host.data, "hooks"));
  answer({ agent, name, filter: given("--filter"), isJob: words.includes("--job") }, host, () => import("./later.js"));
}
