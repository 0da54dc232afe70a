// One task of the fixture, from its start to its end. Verdicts are really signed, but no check is run.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decideGate, recordVerdict } from "../../packages/tasks/dist/index.js";
import { ObjectStore, resolveBase } from "../../packages/workspace/dist/index.js";
import { FILES, FIXES, WORKERS } from "./shop.mjs";

const STEP_MS = 3000;
const TEST = "test/cart.test.js > prints a receipt";
const NO_FATES = Object.fromEntries(
  ["fixed", "broken", "stillFailing", "removed", "newlySkipped", "added", "moved", "flaky"].map((fate) => [fate, []]),
);
/** The newest tasks end in these ways, so that even a small fixture has them all. */
const LATEST = [
  "accepted",
  "needs-review",
  "accepted",
  "failed",
  "accepted",
  "over-budget",
  "approved",
  "needs-review",
];
const OLDER = [...Array(92).fill("accepted"), ...Array(5).fill("abandoned"), "approved", "failed", "needs-review"];

export class Story {
  static async begin(books, clock, seed) {
    const [base, store] = [
      await resolveBase(books.workspace, "HEAD", "the task's base"),
      new ObjectStore(books.workspace),
    ];
    return Object.assign(new Story(), { books, clock, base, store, state: seed, trees: new Map() });
  }

  below(most) {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * most);
  }

  pick(some) {
    return some[this.below(some.length)];
  }

  /** It writes exactly `events`, if those are enough for a task. */
  async tell({ number, age, endsAt, events }) {
    const { books, clock, base } = this;
    const { journal, workspace } = books;
    const [id, fix, worker, ending] = [
      `t-${number}`,
      this.pick(FIXES),
      this.pick(WORKERS),
      LATEST[age] ?? this.pick(OLDER),
    ];
    const [title, worktree, log] = [this.pick(fix.titles), `${id}-fix`, []];
    const seqNow = async () => (await journal.entries({ last: 1 }))[0]?.seq ?? 0;
    const [first, turns] = [await seqNow(), Math.max(1, Math.floor((events - 24) / 3))];
    const add = (ledger, kind, data) => ledger.append({ kind, subject: id, data });
    const say = (event) => log.push({ at: new Date(clock.time).toISOString(), ...event });
    const lines = [];
    let gate = null;
    clock.time = endsAt - (turns + 40) * STEP_MS;

    const description = `${title}.\n\nIt shows in the cart, and probably comes from ${fix.path}.`;
    const terms = {
      title,
      description,
      requirements: ["Prices that are right today stay as they are"],
      criteria: [],
      nonGoals: [],
      scope: [],
      require: [],
    };
    await journal.transaction(async (ledger) => {
      await add(ledger, "task.started", { ...terms, base, level: null, config: null, oracle: null, worktree: "." });
      await add(ledger, "task.moved", { worktree });
    });
    const data = { site: worktree, worker: { agent: worker.agent }, reviewer: null, attempts: 3, configured: {} };
    await journal.perform({ kind: "run", subject: id, data }, (intent) =>
      journal.transaction(async (ledger) => {
        clock.time += STEP_MS;
        say({ kind: "prompt", text: `# Task: ${description}` });
        for (let turn = 0; turn < turns; turn++) {
          clock.time += STEP_MS;
          const usage = {
            input_tokens: 40,
            cache_read_input_tokens: 9000 + 150 * turn,
            output_tokens: 20 + this.below(200),
          };
          const tokens = Object.values(usage).reduce((a, b) => a + b);
          say({ kind: "tool", id: `${turn}`, name: "Tool", call: this.call(fix) });
          say({ kind: "tool-end", id: `${turn}`, failed: this.below(14) === 0, output: "ok" });
          await add(ledger, "run.spent", { turns: 1, tokens, dollars: tokens * 9e-7, minutes: STEP_MS / 60_000 });
          const [sessionId, timestamp] = [
            `${id}-${turn < number % 40 ? "a" : "b"}`,
            new Date(clock.time).toISOString(),
          ];
          lines.push({
            type: "assistant",
            sessionId,
            cwd: workspace.root,
            timestamp,
            message: { id: `${id}-${turn}`, model: worker.model, content: [], usage },
          });
        }
        const shift = {
          ...worker,
          conversation: id,
          ending: "finished",
          message: "",
          said: "Done.",
          hooks: "fired",
          confinement: "fence",
          recording: null,
        };
        await add(ledger, "run.attempt", shift);
        const verdict = /failed|abandoned|over-budget/.test(ending)
          ? "rejected"
          : ending === "accepted"
            ? ending
            : "needs-review";
        if (verdict === "accepted" && this.below(3) === 0) await this.verify(ledger, id, worktree, fix, "rejected");
        const { tree, record, ...verified } = await this.verify(ledger, id, worktree, fix, verdict);
        gate = verified.gate;
        const why = {
          failed: "No attempt is left, and the verdict is rejected.",
          "over-budget": "The task's limit on dollars is 2, and 2.01 are spent.",
        };
        const proved = ending === "accepted" && {
          branch: `surefoot/${worktree}`,
          commit: base.commit,
          record: record.hash,
        };
        const state = { abandoned: "failed", approved: "needs-review" }[ending] ?? ending;
        await ledger.settle(intent, { state, gate, why: why[state], ...proved });
        if (proved || ending === "abandoned")
          await add(ledger, "task.closed", { state: proved ? "finished" : ending, tree, record: record.hash });
      }),
    );
    if (ending === "approved")
      await decideGate(books, gate, { decision: "approved", note: "Receipts have moved to another service." });

    const written = (await seqNow()) - first;
    clock.time = endsAt - 38 * STEP_MS;
    while (written + log.length < events)
      say({ kind: "usage", model: worker.model, calls: 0, tokens: {}, dollars: null });
    mkdirSync(join(workspace.dataFolder, "activity/logs"), { recursive: true });
    writeFileSync(join(workspace.dataFolder, `activity/logs/${id}.ndjson`), ndjson(log));
    return { events: written + log.length, transcript: { [`.claude/projects/shop/${id}.jsonl`]: ndjson(lines) } };
  }

  call({ path }) {
    return this.pick([
      { kind: "read", path: this.pick(Object.keys(FILES)) },
      { kind: "search", pattern: this.pick(["isValid", "round\\(", "expires"]), shows: "lines" },
      { kind: "shell", command: this.pick(["npm test", "git diff --stat", "node --test test/cart.test.js"]) },
      { kind: "write", edits: [{ path, how: "patch" }] },
    ]);
  }

  async verify(ledger, task, worktree, fix, verdict) {
    const { base, store, clock } = this;
    clock.time += 15 * STEP_MS;
    const edits = new Map([
      [
        fix.path,
        `${FILES[fix.path].replace(fix.from, verdict === "rejected" ? `-${fix.to}` : fix.to)}// See ${task}.\n`,
      ],
    ]);
    if (verdict === "needs-review")
      edits.set("test/cart.test.js", FILES["test/cart.test.js"].replace(/\ntest\("prints.*/s, ""));
    const tree = await store.edit(base.tree, edits);
    const about = { check: "test", test: TEST, path: "test/cart.test.js", line: null };
    const [fates, findings] = {
      accepted: [{ fixed: ["test/cart.test.js > takes a coupon off"], passed: 48 }, []],
      rejected: [
        { broken: [TEST], passed: 46, failed: 2 },
        [
          {
            rule: "test-broken",
            severity: "reject",
            message: `${TEST} fails, and did not on the base.`,
            hint: "Fix the change, not the test.",
            ...about,
            key: null,
          },
        ],
      ],
      "needs-review": [
        { removed: [TEST], passed: 47 },
        [
          {
            rule: "test-removed",
            severity: "review",
            message: `${TEST} passed on the base, and was removed.`,
            hint: "Put it back.",
            ...about,
            key: tree,
          },
        ],
      ],
    }[verdict];
    const tests = {
      runners: ["node:test"],
      failed: 0,
      skipped: 0,
      base: { passed: 47, failed: 1, skipped: 0 },
      ...NO_FATES,
      ...fates,
    };
    const ran = { cwd: ".", why: null, cached: false, log: null, durationMs: 900 + this.below(4000) };
    const checks = [
      {
        id: "test",
        kind: "test",
        argv: ["npm", "test"],
        status: tests.failed ? "failed" : "passed",
        exitStatus: Math.sign(tests.failed),
        failsOnBase: true,
        tests,
        ...ran,
      },
    ];
    const examination = {
      ...{
        base,
        tree,
        examined: "candidate",
        level: "standard",
        requiredLevel: "standard",
        configFile: null,
        changed: [...edits.keys()],
      },
      ...{
        isolation: "bubblewrap",
        layout: "mount",
        toolchain: {},
        oracle: null,
        scope: [],
        require: [],
        needsChange: true,
        grants: [],
        examTree: null,
        checks,
        findings,
      },
    };
    return recordVerdict(this.books, ledger, examination, {
      patch: await ledger.attach(await store.patch(base.tree, tree)),
      task,
      worktree,
    });
  }
}

const ndjson = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
