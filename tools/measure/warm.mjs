// Times a warm process against one search of the same tree by ripgrep, in turns. Catching up with the tree is not counted.
//   node tools/measure/warm.mjs <repository> <issue file> <word>
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { withIndex } from "../../packages/indexer/dist/index.js";
import { rankFiles } from "../../packages/ranker/dist/fitting.js";
import { createBrief } from "../../packages/ranker/dist/index.js";
import { openWorkspace } from "../../packages/workspace/dist/index.js";

const [folder, issue, word] = process.argv.slice(2);
const [WARM_UP, RUNS] = [10, 41];
const text = readFileSync(issue, "utf8");

await withIndex(await openWorkspace(folder, { data: process.env.SUREFOOT_DATA }), async (view) => {
  const steps = {
    ranking: () => rankFiles(view, text),
    "whole brief": () => createBrief(view, text),
    "rg -l": () => execFileSync("rg", ["-l", word, folder]),
  };
  const times = new Map(Object.keys(steps).map((name) => [name, []]));
  for (let run = -WARM_UP; run < RUNS; run++) {
    for (const [name, step] of Object.entries(steps)) {
      const start = performance.now();
      await step();
      if (run >= 0) times.get(name).push(performance.now() - start);
    }
  }
  for (const [name, own] of times) console.log(`${name}: ${own.sort((a, b) => a - b)[RUNS >> 1].toFixed(1)} ms`);
});
