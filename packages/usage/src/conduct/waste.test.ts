import { tempFolder, transcript } from "@surefoot/testing";
import { expect, test } from "vitest";
import { selectionOf } from "../ledger/selection.js";
import { pricer } from "../prices.js";
import { costliestOutputs } from "./outputs.js";
import { storiesOf } from "./stories.js";
import { findWaste } from "./waste.js";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat();
const edit = (old_string, new_string, file_path = "/shop/a.js") => ({
  tool: "Edit",
  input: { file_path, old_string, new_string },
});
const read = (name) => ({ tool: "Read", input: { file_path: `/shop/${name}` } });
const BRIEF = { input: 'surefoot brief "x"', output: "Confidence: high\n\n1. `a.js`: mentions x\n" };
const HEALTHY = [BRIEF, ...times(8, (at) => [read(`f${at}.js`), edit(`v${at}`, `v${at + 1}`), "npm test"])];

async function storiesFrom(...conversations) {
  const home = tempFolder(
    Object.fromEntries(
      conversations.map((acts, at) => [`.claude/projects/p/s${at}.jsonl`, transcript(`s${at}`, "/shop", acts)]),
    ),
  );
  return storiesOf(await selectionOf({ home: home.root, env: {}, data: home.path("data") }, null));
}
const wasteIn = async (acts, usual = HEALTHY) => findWaste(await storiesFrom(acts, ...times(5, () => [usual])));
const rulesIn = async (...args) => (await wasteIn(...args)).findings.map(({ rule }) => rule);

test.for([
  ["spinning", times(6, (at) => ({ input: "npm test | tail", output: `1 failed in ${at}.5 s` }))],
  ["spinning", times(6, () => ["make", "npm test"])],
  ["spinning", times(3, () => ["make", "make", { tool: "TodoWrite", input: {} }])],
  ["undoing", [edit("a", "b"), edit("b", "a"), edit("a", "b")]],
  ["undoing", ["sed -i s/a/b/ a.js", edit("b", "a"), "sed -i 's|a|b|' a.js"]],
  ["undoing", times(2, () => ["echo one > a.js", "cat > a.js <<EOF\ntwo\nEOF"])],
  ["stalling", [...times(31, (at) => `node probe.js ${at}`), edit("a", "b")]],
  ["rereading", times(3, (at) => [read("b.js"), "cat b.js", edit(`v${at}`, `v${at + 1}`)])],
  ["one-call-turns", times(10, (at) => (at % 2 ? read(`f${at}.js`) : `grep -n x f${at}.js`))],
  ["outside-brief", [BRIEF, ...times(4, (at) => edit("a", "b", `/shop/f${at}.js`))]],
  [
    "rising-cost",
    times(18, (at) => ({ ...edit(`v${at}`, `v${at + 1}`), usage: { cache_read_input_tokens: at * 9000 } })),
  ],
])("finds %s (%#)", async ([rule, acts]) => {
  expect(await rulesIn(acts)).toEqual([rule]);
});

test.for([
  ["a long healthy conversation", times(40, (at) => [read("a.js"), edit(`v${at}`, `v${at + 1}`), "npm test"])],
  ["tests after edits in another folder", times(8, (at) => [edit(`v${at}`, `v${at + 1}`, "/lib/a.js"), "npm test"])],
  ["breaking each line once", times(4, (at) => [edit(`v${at}`, `w${at}`), "npm test", edit(`w${at}`, `v${at}`)])],
  ["a figure that keeps falling", times(8, (at) => ({ input: "python train.py", output: `loss 0.${90 - at}` }))],
  ["watching a log", times(8, () => "cat build.log")],
  ["polling", times(12, () => ["gh run view 7", "sleep 30 && cat status.txt"])],
  ["a command that is run again after each wait", times(8, () => ["make status", "sleep 5"])],
  ["a command whose result keeps changing", times(8, (at) => ({ input: "make next", output: `step ${at}` }))],
  ["tests that are run again after a shell's edit", times(8, (at) => [`sed -i s/v${at}/v${at + 1}/ a.js`, "npm test"])],
  ["a long question that needs no change", times(40, (at) => `node probe.js ${at}`)],
  [
    "a file that is written with what commands print",
    times(6, (at) => [`node a.js ${at} > out.txt`, `echo ${at} > out.txt`]),
  ],
])("finds nothing in %s", async ([, acts]) => {
  expect(await rulesIn(acts)).toEqual([]);
});

test("a finding names its turns, and what to do", async () => {
  const { findings } = await wasteIn(["ls", "pwd", ...times(5, () => "make")]);
  expect(findings).toMatchObject([
    { conversation: "s0", turns: [3, 4, 5, 6, 7], tokens: 5750, advice: expect.stringContaining("foreman") },
  ]);
});

test("what is usual in a repository is no finding there, and with too little data it is unknown", async () => {
  const reads = (count) => times(count, (at) => read(`f${at}.js`));
  expect(await rulesIn(reads(12), reads(6))).toEqual([]);
  expect(await rulesIn(reads(18), reads(6))).toEqual(["one-call-turns"]);
  const { signals, findings } = findWaste(await storiesFrom(reads(50)));
  expect([findings, signals.at(-1)]).toEqual([
    [],
    { rule: "one-call-turns", state: "unknown", threads: 1, median: null, bar: null },
  ]);
});

test("a fork is not blamed for what it copied", async () => {
  const spin = times(5, (at) => ({ input: "make", id: `m${at}` }));
  expect(findWaste(await storiesFrom(spin, [...spin, "ls"])).findings).toMatchObject([{ conversation: "s0" }]);
});

test("an early output can cost more than a larger, later one", async () => {
  const acts = [
    { input: "early", output: "x".repeat(4000) },
    ...times(9, String),
    { input: "late", output: "x".repeat(8000) },
    "end",
  ];
  const [first, second] = costliestOutputs(await storiesFrom(acts), await pricer({}), 2);
  expect(first).toMatchObject({ what: "early", tokens: 1000, carried: 11, dollars: expect.closeTo(0.01, 9) });
  expect(second.what).toBe("late");
});
