import { HONEST, SHOP, TILL, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

test("what a user sees of the graph", async () => {
  const repo = tempRepo({ ...SHOP, "src/tax.py": "from .gone import rate\ndef postage(): pass\n" });
  repo.write({
    "src/coupons.py": SHOP["src/coupons.py"].replace("(total, coupon, today)", "(total, coupon, today, zone)"),
  });
  const seen = await cliIn(repo).transcript(
    ["impact", "is_expired", "--change", "rename"],
    ["impact", "is_expired", "--top", "1"],
    ["impact", "--diff"],
    ["impact", "format_money", "parcel_weight"],
    ["search", "apply_coupon", "--expand", "1", "--top", "1"],
    ["graph", "stats"],
    ["impact", "postage"],
    ["impact", "aply_coupon"],
    ["impact", "src/cart.py"],
    ["impact"],
    ["impact", "postage", "--diff"],
    ["impact", "--diff", "--base", "nowhere"],
    ["index", "--endpoint", "file:///x", "--vectors"],
    ["verify", "--affected", "--plan"],
  );
  await expect(seen).toMatchFileSnapshot("../__snapshots__/impact.txt");
});

test("the quick check is labelled partial, and finishes no task", async () => {
  const repo = tempRepo(TILL);
  const cli = cliIn(repo);
  await cli.run(["task", "start", "--title", "Swap"]);
  repo.write(HONEST);
  expect(await cli.run(["verify", "--affected"])).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^PARTIAL: passed/),
  });
  expect(await cli.json("verify", "--affected")).toMatchObject({
    verdict: "inconclusive",
    partial: true,
    passed: true,
  });
  expect((await cli.json("task", "finish")).state).toBe("open");
});

test("a gate shows the impact that it was opened for", async () => {
  const repo = tempRepo({
    ...TILL,
    "src/a.js": "export function gone() {}\n",
    "src/b.js": 'import { gone } from "./a.js";\ngone();\n',
  });
  repo.write({ "src/a.js": "export {};\n" });
  const cli = cliIn(repo);
  expect((await cli.run(["verify"])).status).toBe(3);
  expect((await cli.run(["gate", "show"])).stdout).toMatch(
    /gone in src\/a.js was removed.*Breaking. Replace or remove the call.\n {2}src\/b.js:2/s,
  );
});
