import { TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { workshop } from "./work.js";

/** A history in which commit N lets the till multiply by N, and adds a test of that. */
export function tillHistory(size) {
  const repo = tempRepo(TILL);
  let source = TILL["src/till.js"];
  for (let by = 1; by <= size; by++) {
    source += `export const times${by} = (a) => a * ${by};\n`;
    const test = `import assert from "node:assert";\nimport test from "node:test";\nimport * as till from "../src/till.js";\ntest("times", () => assert.equal(till.times${by}(1), ${by}));\n`;
    repo.commit(`Add times${by} to the till`, { "src/till.js": source, [`test/times${by}.test.js`]: test });
  }
  return repo;
}

/** It notes each start on the desk, and does the task only if it was given a brief. */
export const AGENT = `prompt=$(cat); by=$(grep -oP 'Task: Add times\\K\\d+' <<< "$prompt")
echo "$by" >> "$DESK/started"
. "$DESK/before"
grep -q 'Confidence: ' <<< "$prompt" && value="a * $by" || value=0
echo "export const times$by = (a) => $value;" >> src/till.js
`;

/** A suite on such a history, with a script for its worker, and the command to use on it. */
export function campaign(size, more = {}) {
  const [repo, shop] = [tillHistory(size), workshop()];
  const suite = {
    ...{
      name: "till",
      repeats: 1,
      tasks: { repository: repo.root, history: size },
      worker: { argv: ["bash", "./agent.sh"] },
    },
    ...{
      arms: [{ name: "bare" }, { name: "briefed", with: ["brief"] }],
      evaluator: { test: ["node", "--test", "{tests}"] },
      ...more,
    },
  };
  const folder = tempFolder({ "agent.sh": AGENT, "suite.yaml": JSON.stringify(suite) });
  shop.desk.write({ before: "" });
  const words = (verb, ...flags) => ["bench", "campaign", verb, folder.path("suite.yaml"), ...flags];
  return {
    ...shop,
    repo,
    folder,
    suite,
    words,
    ask: (...args) => shop.cli.json(...words(...args)),
    starts: () => shop.read("started").split("\n").filter(Boolean).length,
  };
}

/** What must not depend on where or when a run was made. */
export const essence = ({ results }) =>
  results.map(({ id, status, verdict, patch }) => ({ id, status, verdict, patch }));
