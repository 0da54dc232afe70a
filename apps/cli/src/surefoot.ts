#!/usr/bin/env node
// This file and the hook are CommonJS, which Node starts sooner. An agent waits for a hook around every tool call.
const words = process.argv.slice(2);
const isValue = (at: number): boolean => words[at - 1] === "--data" || words[at - 1] === "-C";
const isHook = words.find((word, at) => !word.startsWith("-") && !isValue(at)) === "hook";

if (isHook && !words.includes("--help") && !words.includes("-h")) require("./hook.cjs");
else import("./cli.js");
