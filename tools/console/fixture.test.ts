import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { cliIn } from "../../apps/cli/test/helpers.js";
import { Folder, tempFolder } from "../testing/src/index.js";
import { makeFixture } from "./fixture.mjs";

test("a seed gives one fixture, of the size that is asked for, whose chain holds", async () => {
  const looks = [];
  for (const _ of [1, 2]) {
    const { repo, data, events } = await makeFixture(tempFolder().root, { tasks: 12, events: 1000, now: 1e12 });
    const cli = cliIn(new Folder(repo), { data });
    expect([events, (await cli.json("attest")).ok]).toEqual([1000, true]);
    looks.push(await cli.json("status").then(({ tasks, gates, counts }) => ({ tasks, gates, counts })));
  }
  expect(looks[0].counts).toMatchObject({ tasks: 12, gates: 2 });
  expect(looks[1]).toEqual(looks[0]);
});

test("it refuses a real data folder, and any that holds other things", async ({ onTestFinished }) => {
  const [real, other] = [tempFolder(), tempFolder({ "repositories/one/journal/journal.db": "" })];
  vi.stubEnv("SUREFOOT_DATA", real.root);
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(makeFixture(real.path("inside"))).rejects.toThrow("overlaps the real data folder");
  await expect(makeFixture(other.root)).rejects.toThrow("holds something other than a fixture");
  expect([existsSync(real.path("inside")), existsSync(other.path("repositories"))]).toEqual([false, true]);
});
