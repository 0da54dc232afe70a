import { SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../test/helpers.js";

/** The exit status, and each check that is not ok. */
async function troubles(cli) {
  const { status, stdout } = await cli.run(["doctor", "--json"]);
  const checks = JSON.parse(stdout).checks.filter((check) => check.status !== "ok");
  return [status, ...checks.map(({ name, status, message }) => `${status} ${name}: ${message}`)];
}

test("warns of an index that is absent or stale, and does not build it", async () => {
  const repo = tempRepo(SHOP);
  const cli = cliIn(repo);
  for (const _ of [1, 2]) expect(await troubles(cli)).toEqual([1, "warning index: Not built yet."]);
  await cli.run(["index"]);
  expect(await troubles(cli)).toEqual([0]);
  repo.write({ "src/cart.py": "changed = 1" });
  expect(await troubles(cli)).toEqual([1, "warning index: Stale: 1 file changed since it was last used."]);
});

test("fails on a data folder that cannot be made, and skips what depends on it", async () => {
  const cli = cliIn(tempRepo(SHOP), { data: tempFolder({ file: "" }).path("file") });
  expect(await troubles(cli)).toEqual([
    2,
    expect.stringMatching(/^failure data folder/),
    expect.stringMatching(/^skipped index/),
    expect.stringMatching(/^skipped evidence/),
  ]);
});

test("fails without git", async () => {
  const [status, first] = await troubles(cliIn(tempRepo(SHOP), { env: { PATH: "" } }));
  expect([status, first]).toEqual([2, expect.stringMatching(/^failure git/)]);
});

test("fails on a native module that does not load", async () => {
  const broken = tempFolder({
    "break.cjs": "const real = process.dlopen; process.dlopen = (to) => real(to, __filename)",
  });
  const [status, first] = await troubles(
    cliIn(tempRepo(SHOP), { env: { NODE_OPTIONS: `-r ${broken.path("break.cjs")}` } }),
  );
  expect([status, first]).toEqual([2, expect.stringMatching(/^failure native module/)]);
});
