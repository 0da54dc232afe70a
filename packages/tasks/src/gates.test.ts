import { HONEST, needs, TILL, tempFolder, tempRepo, tillWith, WITHOUT_HALVES } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { beforeEach, expect, test } from "vitest";
import { attestLocal, decideGate, finishTask, listGates, startTask, verifyChange, withBooks } from "./index.js";

beforeEach((context) => needs(context, "bwrap"));

async function inTill(use) {
  const repo = tempRepo(TILL);
  return withBooks(await openWorkspace(repo.root, { data: tempFolder().root }), (books) => use(books, repo));
}

test("an approval is signed, and finishes the task with nothing run again", () =>
  inTill(async (books, repo) => {
    await startTask(books, { title: "Drop halving" });
    repo.write(WITHOUT_HALVES);
    const { verdict, gate } = await verifyChange(books);
    expect([verdict, (await finishTask(books)).verified]).toEqual(["needs-review", false]);
    expect(await listGates(books)).toMatchObject([{ id: gate, state: "open", task: "t-1" }]);
    await decideGate(books, undefined, { decision: "approved", note: "Unused" });
    expect(await finishTask(books)).toMatchObject({
      verified: true,
      task: { state: "finished" },
      gates: [{ decision: { note: "Unused" } }],
    });
    expect(await attestLocal(books)).toMatchObject({ ok: true, records: 3 });
  }));

test("an approval covers only what was shown", () =>
  inTill(async (books, repo) => {
    repo.write(WITHOUT_HALVES);
    const first = await verifyChange(books);
    repo.write(tillWith("test/till.test.js", /test\("adds".*/s, 'test("other", () => {});'));
    await decideGate(books, first.gate, { decision: "approved" });
    await verifyChange(books);
    const open = (await listGates(books)).filter(({ state }) => state === "open");
    expect(open.flatMap(({ findings }) => findings.map(({ test }) => test))).toEqual(["test/till.test.js > adds"]);
  }));

test("a rejection takes back an approval and its acceptance, until the change is undone", () =>
  inTill(async (books, repo) => {
    await startTask(books, { title: "Swap" });
    repo.write({ ...HONEST, ...WITHOUT_HALVES });
    const { gate } = await verifyChange(books);
    await decideGate(books, gate, { decision: "approved" });
    await decideGate(books, gate, { decision: "rejected", note: "Keep it" });
    expect(await finishTask(books)).toMatchObject({ verified: false, why: "Its verdict is rejected." });
    expect((await verifyChange(books)).findings[0].message).toContain("Keep it");
    repo.write({ ...TILL, ...HONEST });
    expect((await verifyChange(books)).verdict).toBe("accepted");
  }));

test("a rejection also takes back the acceptance of a later tree", () =>
  inTill(async (books, repo) => {
    await startTask(books, { title: "Drop halving" });
    repo.write(WITHOUT_HALVES);
    const { gate } = await verifyChange(books);
    await decideGate(books, gate, { decision: "approved" });
    repo.write({ "README.md": "Later." });
    expect((await verifyChange(books)).verdict).toBe("accepted");
    await decideGate(books, gate, { decision: "rejected" });
    expect((await finishTask(books)).verified).toBe(false);
  }));

test("a gate that a later verification no longer raises is superseded", () =>
  inTill(async (books, repo) => {
    repo.write(WITHOUT_HALVES);
    await verifyChange(books);
    repo.write(TILL);
    await verifyChange(books);
    expect(await listGates(books)).toMatchObject([{ state: "superseded" }]);
    await expect(decideGate(books, undefined, { decision: "approved" })).rejects.toMatchObject({
      code: "NO_SUCH_GATE",
    });
  }));
