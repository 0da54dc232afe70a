import { appendFileSync, readdirSync } from "node:fs";
import { answering, COUPON_ISSUE, HONEST, needs, SHOP, serve, TILL, tempRepo, WITHOUT_HALVES } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

async function judged(files, respond) {
  const [repo, server] = [tempRepo(files), await serve(respond)];
  const cli = cliIn(repo, { env: { SUREFOOT_JUDGE: "jev", TYPESAFE_API_KEY: "k", TYPESAFE_BASE_URL: server.url } });
  const setTier = (site, tier) => repo.write({ ".surefoot/config.yaml": `judgment: { sites: { ${site}: ${tier} } }` });
  return { repo, cli, setTier, ...server };
}

test("it is off until the environment names a model", async () => {
  const { repo, url, requests } = await judged(
    SHOP,
    answering(() => 1),
  );
  const cli = cliIn(repo, { env: { TYPESAFE_API_KEY: "k", TYPESAFE_BASE_URL: url } });
  await cli.run(["brief", COUPON_ISSUE]);
  expect((await cli.json("judgment", "smoke")).error.code).toBe("NO_JUDGE");
  expect(requests).toEqual([]);
});

test("a brief's order changes only once a person has promoted the site, and every asking and skip is counted", async () => {
  const { cli, setTier, requests } = await judged(
    SHOP,
    answering((name) => Number(name === "1")),
  );
  const second = async () =>
    (await cli.json("brief", COUPON_ISSUE)).files.find(({ reasons }) => reasons.includes("a model thinks it likely"));
  expect(await second()).toBeUndefined();
  setTier("brief", "ordering");
  expect(requests[0].body.questions[1].instructions).toContain((await second()).path);
  setTier("brief", "off");
  expect(await second()).toBeUndefined();
  const { consultations } = await cli.json("judgment", "consultations");
  expect(consultations[0]).toMatchObject({
    outcome: "answered",
    tier: "logged",
    requested: "jev-latest",
    served: "jev-1.13.0",
  });
  expect((await cli.json("judgment", "sites")).sites[0].outcomes).toMatchObject({ "site-off": 1 });
  const paid = requests.length;
  expect((await cli.json("usage", "--by", "agent")).rows).toMatchObject([{ key: "judgment", input: 380 * paid }]);
  await cli.run(["judgment", "replay"]);
  expect(requests).toHaveLength(paid);
  expect((await cli.json("judgment", "replay", "--apply", "--last", "1")).replays).toMatchObject([
    { shift: 0, now: "jev-1.13.0" },
  ]);
});

test("a model that fails is no opinion, and the command goes on", async () => {
  const { cli, setTier } = await judged(SHOP, () => ({ status: 401 }));
  setTier("brief", "ordering");
  expect((await cli.json("brief", COUPON_ISSUE)).files[0].path).toBe("src/coupons.py");
  expect(await cli.run(["judgment", "smoke"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("unauthorized"),
  });
});

test("no opinion changes a verdict, or finishes unproved work", async (context) => {
  needs(context, "bwrap");
  const config = { ".surefoot/config.yaml": "judgment: { sites: { weakened-test: ordering, foreman: routing } }" };
  const { repo, cli, requests } = await judged(
    { ...TILL, ...config },
    answering((name) => Number(/complete|satisfied|ready|sufficient/.test(name))),
  );
  repo.write({ ...HONEST, ...WITHOUT_HALVES, ".env.local": "STRIPE=walrus", "app.yaml": "password: walrus\n" });
  expect((await cli.json("foreman")).action).toBe("verify");
  expect(await cli.json("verify")).toMatchObject({ verdict: "needs-review", opinions: [{ probability: 0 }] });
  expect((await cli.json("foreman")).action).toBe("escalate");
  expect(JSON.stringify(requests)).toMatch(/^(?!.*walrus).*app\.yaml/);
  await cli.run(["gate", "reject"]);
  const calibration = async () => (await cli.json("judgment", "calibrate", "--site", "weakened-test")).sites[0];
  expect(await calibration()).toMatchObject({ samples: 1, positives: 1, skill: null });
});

test("a site is eligible once enough of its answers have come true", async (context) => {
  needs(context, "bwrap");
  const { repo, cli } = await judged(
    TILL,
    answering((_, text) => (text.includes(" src/till.js") ? 0.9 : 0.1)),
  );
  await cli.run(["brief", "half rounds wrongly in till"]);
  const [asked] = (await cli.json("judgment", "consultations")).consultations;
  repo.write(HONEST);
  await cli.run(["verify"]);
  const brief = async () => (await cli.json("judgment", "eligibility")).sites[0];
  expect(await brief()).toMatchObject({ eligibleFor: null });
  const log = `${cli.data}/repositories/${readdirSync(`${cli.data}/repositories`)[0]}/activity/judgment/consultations.jsonl`;
  appendFileSync(log, `\n${JSON.stringify(asked)}`.repeat(30));
  expect(await brief()).toMatchObject({ tier: "logged", eligibleFor: "ordering" });
});
