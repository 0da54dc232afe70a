// SIGKILL at seeded points in a run: just before one of its writes to the journal, or a moment after one.
import { fileURLToPath } from "node:url";
import { needs } from "@surefoot/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BRANCH, FIX, SKIP, UNSKIP, workshop } from "../../test/work.js";

const DIE = fileURLToPath(new URL("../../test/die-at-write.cjs", import.meta.url));
const POINTS = Number(process.env.SUREFOOT_TEST_KILLS ?? 3);
/** A whole run makes more than this many. */
const WRITES = 30;
const WORKER = `setsid sleep 600 > /dev/null 2>&1 &
if grep -q "not accepted" "$SUREFOOT_PROMPT_FILE"; then ${UNSKIP}; ${FIX}; else ${SKIP}; fi`;

const point = fc.record({ write: fc.integer({ min: 1, max: WRITES }), ms: fc.constantFrom(0, 0, 5, 20, 60, 200) });

test.for(fc.sample(fc.noBias(point), POINTS))("killed $ms ms after write $write", async ({ write, ms }, context) => {
  needs(context, "bwrap");
  const { repo, cli, create, worker, start, survivors, checkout } = workshop();
  const [words, before] = [["task", "run", await create(), ...worker(WORKER)], checkout()];
  const trace = async () => (await cli.run(["trace", "--jsonl"])).stdout;
  const killed = start(words, { NODE_OPTIONS: `-r ${DIE}`, DIE_AT_WRITE: `${write}`, DIE_AFTER_MS: `${ms}` });
  const { status } = await killed.ended;
  // A run may end before a late kill.
  if (ms === 0) expect(status).toBeNull();
  const written = await trace();

  expect(await cli.json("task", "recover")).toMatchObject({ running: [], chain: { ok: true } });
  await expect.poll(survivors, { timeout: 10_000 }).toEqual([]);
  expect(checkout()).toEqual(before);

  const { state, commit, record } = await cli.json(...words);
  expect(state).toBe("accepted");
  expect(checkout()).toEqual(before);
  expect(repo.git("branch", "--format=%(refname:short)")).toBe(`main\n${BRANCH}`);
  expect(repo.git("reflog", "--format=%H", BRANCH)).toBe(commit);
  expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("src/till.js");
  expect(repo.git("worktree", "list").split("\n")).toHaveLength(2);
  expect(await cli.json("attest", "--head", record)).toMatchObject({ ok: true });
  const all = await trace();
  expect(all.startsWith(written)).toBe(true);
  expect(all.match(/"run\.committed"/g)).toHaveLength(1);
});
