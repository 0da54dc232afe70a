// The console in a real browser, on what real commands have written.
import { BROKEN, needs, TILL, transcript, WITHOUT_HALVES } from "@surefoot/testing";
import { expect, test } from "vitest";
import { campaign } from "../test/campaign.js";
import { browse, MARKUP, SCRIPT, serving } from "../test/console.js";
import { conversation } from "../test/conversation.js";
import { FIX, TITLE, workshop } from "../test/work.js";

/** t-1 is a worker's, and is accepted. t-2 is a wired agent's, has markup everywhere, and waits at a gate. */
async function busyShop() {
  const shop = workshop({ "README.md": "See [the rules](rules.md).\n" });
  shop.desk.write({ before: "" });
  const { repo, cli, home } = shop;
  await cli.run(["task", "run", await shop.create(), ...shop.worker(FIX)]);
  await cli.run(["task", "apply", "t-1"]);
  await cli.run(["sentinel", "--apply"]);
  await cli.run(["bench", "locate", "--from-history"]);
  const { words } = campaign(1);
  for (const verb of ["freeze", "run"]) await cli.run(words(verb));

  await cli.run(["wire", "--agent", "claude-code", "--local", "--apply"]);
  await cli.run(["task", "start", "--title", `${MARKUP} ${SCRIPT}`]);
  const agent = conversation(repo, cli);
  await agent.prompt("Fix the bug: half in till.js gives the wrong result for odd prices");
  await agent.shell("cat ~/.ssh/id_ed25519");
  await agent.write({
    "src/till.js": `${TILL["src/till.js"].replace("a + b", "b + a")}console.log(${JSON.stringify(SCRIPT)});\n`,
  });
  repo.write({ ...WITHOUT_HALVES, [`${MARKUP}.md`]: `${SCRIPT}\n\u202eReversed\n` });
  const { gate } = await cli.json("verify");
  home.write({
    ".claude/projects/p/one.jsonl": transcript(
      "one",
      repo.root,
      Array(12).fill("npm test"),
      new Date(Date.now() - 3_600_000).toJSON(),
    ),
  });
  return { ...shop, gate };
}

test("every view shows what was done, as text, and a verdict arrives live", { timeout: 600_000 }, async (context) => {
  needs(context, "bwrap");
  const [{ page, errors, shows, audit }, shop] = [await browse(context), await busyShop()];
  const { cli, repo, gate, desk } = shop;
  const { url, origin } = await serving(shop);
  const requests = [];
  page.on("requestfinished", (request) => requests.push(request));
  const follow = async (name, ...texts) => {
    await page.getByRole("link", { name }).first().click();
    await shows(...texts);
    await audit();
  };

  await page.goto(url);
  await shows("Needs you", gate, TITLE, "Claude CodeHealthy", "VerdictNeeds review");
  await audit();
  expect(page.url()).toBe(`${origin}/`);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  expect(sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0)).toBeLessThan(250_000);

  await follow("Tasks", "2 tasks", SCRIPT);
  await follow(
    TITLE,
    "Proved",
    "Base1 passed1 failed",
    "Candidate2 passed0 failed",
    "halvesFailedPassed",
    "The chain holds",
  );
  await follow("Timeline", "The worker was given its prompt", "is accepted", "Applied to main");
  await page.goto(`${origin}/tasks/t-2/timeline`);
  await shows("A prompt to claude-code", "Denied: cat ~/.ssh/id_ed25519", "write ", "is needs-review");
  await follow("Diff", `${MARKUP}.md`, `console.log("${SCRIPT}");`, "\\u202eReversed");
  await follow("Gates", gate);
  await follow(gate, "test-removed", `gate approve ${gate}`, "halvesPassedRemoved", "Tests that reach it");
  await page.getByLabel("Why").fill("It's $(meant)");
  const approval = await page.locator(".command code").first().textContent();
  await follow("Verdicts", "record 2");
  await follow("record 2", "Needs a person's review", "The end of its log");
  expect(await page.locator(".log pre").first().textContent()).toContain(SCRIPT);

  await page.keyboard.type("gf");
  await page.getByLabel("The issue").fill("half gives the wrong result");
  await page.keyboard.press("Control+Enter");
  await shows("src/till.js", "export const half");
  await page.getByLabel("Or a symbol").fill("add");
  await page.keyboard.press("Enter");
  await page.locator("svg .node", { hasText: "test/till.test.js" }).first().waitFor();
  await audit();
  await follow("Usage", "claude-opus-4-5", "11 to 30 calls", "spinning", "Net of what is measured");
  await follow("Findings", "rules.md", "Sentinel cycles1");
  await follow("Benchmarks", "Campaign", "Locate");
  await follow("Locate", "Plain BM25", "Losses");
  await page.goBack();
  await follow("Campaign", "test only the harness", "False acceptance");

  await follow("Overview", "Open gates1");
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  expect((await cli.shell(approval)).status).toBe(0);
  await shows("Open gates0", "VerdictAccepted");
  repo.write(BROKEN).git("checkout", "test");
  await cli.run(["verify"]);
  await shows("VerdictRejected", "record 5");
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  expect(requests.filter((request) => !request.url().startsWith(origin))).toEqual([]);

  requests.length = 0;
  const { file } = await cli.json("console", "--export", "t-2", "--out", desk.path("report.html"));
  await page.goto(`file://${file}`);
  await shows(`${MARKUP} ${SCRIPT}`, `${MARKUP}.md`, "Rejected", "Denied: cat", "The chain holds");
  await audit();
  expect(
    await page
      .locator(".card")
      .first()
      .evaluate((card) => getComputedStyle(card).borderRadius),
  ).toBe("12px");
  expect(await page.content()).not.toContain(repo.root);
  expect(requests.filter((request) => !request.url().startsWith(origin)).map((request) => request.url())).toEqual([
    `file://${file}`,
  ]);
  expect(errors).toEqual([]);
});

test("each empty view says what to do, and the page comes back after a restart", {
  timeout: 300_000,
}, async (context) => {
  const [{ page, errors, shows, audit }, shop] = [await browse(context), workshop()];
  const first = await serving(shop);
  await page.goto(first.url);
  await shows("Nothing is waiting for you", "No agent is wired");
  await audit();
  const empty = {
    g: "No gate is open",
    v: "surefoot verify",
    f: "what an agent would be told",
    u: "No model call",
    s: "No cycle has run",
    b: "No run has been saved",
    t: "No task yet",
  };
  for (const [key, text] of Object.entries(empty)) {
    await page.keyboard.type(`g${key}`);
    await shows(text);
    await audit();
  }
  expect(errors).toEqual([]);

  await first.stop();
  await shows("The console is not answering");
  await shop.create();
  const second = await serving(shop, first.port);
  await shows("needs the console's newest link");
  await page.goto(second.url.replace("/#", "/tasks#"));
  await shows(TITLE);
});
