import { COUPON_ISSUE, SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { cliIn } from "../test/helpers.js";

test("results, as a user sees them", async () => {
  const shown = await cliIn(tempRepo({ ...SHOP, "logo.png": "\0" })).transcript(
    ["index"],
    ["brief", "apply_coupon takes the wrong percent off"],
    ["brief", "--map", "apply_coupon takes the wrong percent off"],
    ["brief", "The Kubernetes ingress returns 502 after a pod restarts"],
    ["search", "apply_coupon", "--top", "2"],
    ["search", "zeppelin"],
    ["outline", "src/cart.py"],
    ["outline", "README.md"],
    ["config", "show"],
    ["--help"],
  );
  await expect(shown).toMatchFileSnapshot("__snapshots__/results.txt");
});

test("errors and hints, as a user sees them", async () => {
  const repo = tempRepo({ ...SHOP, "logo.png": "\0", "long.md": "word ".repeat(50_000) });
  const shown = await cliIn(repo).transcript(
    ["brief"],
    ["brief", " "],
    ["brief", "coupon", "--file", "README.md"],
    ["brief", "README.md"],
    ["brief", "https://example.com/acme/shop/issues/5"],
    ["outline", "src"],
    ["brief", "--file", "absent.md"],
    ["brief", "--file", "src"],
    ["brief", "--file", "logo.png"],
    ["brief", "--file", "long.md"],
    ["brief", "--file", "/dev/zero"],
    ["brief", "coupon", "--budjet", "500"],
    ["brief", "coupon", "--budget", "3k"],
    ["breif", "coupon"],
    ["search"],
    ["outline", "src/Carts.py"],
    ["outline", "logo.png"],
    ["outline", "/etc/passwd"],
    ["-C", "absent", "index"],
    ["config"],
    ["completion", "csh"],
    ["bench", "locate"],
    ["--json", "brief", "--top", "0", "coupon"],
  );
  expect(new Set(shown.match(/\[exit \d\]/g))).toEqual(new Set(["[exit 2]"]));
  await expect(shown).toMatchFileSnapshot("__snapshots__/errors.txt");
});

test("an unknown config key stops every query, and the hint names the likely one", async () => {
  const cli = cliIn(tempRepo({ ...SHOP, ".surefoot/config.yaml": "brief:\n  budjet: 500\n" }));
  const { status, stdout } = await cli.run(["--json", "search", "coupon"]);
  expect([status, JSON.parse(stdout)]).toEqual([
    2,
    {
      error: {
        code: "BAD_CONFIG",
        message: expect.stringContaining("budjet"),
        hint: expect.stringContaining("budget"),
      },
    },
  ]);
});

test("the JSON of each query holds the fields that scripts depend on", async () => {
  const cli = cliIn(tempRepo(SHOP));
  expect(await cli.json("index")).toMatchObject({ files: 7, parsed: 7, skipped: 0 });
  const brief = await cli.json("brief", "render_invoice drops the currency");
  expect(brief).toMatchObject({ confidence: "high", tokens: expect.any(Number), text: expect.stringMatching(/^# /) });
  expect(brief.files[0]).toMatchObject({
    path: "src/invoice.py",
    reasons: expect.arrayContaining([expect.any(String)]),
  });
  expect(brief.files[0].regions).toContainEqual(expect.objectContaining({ start: 5, end: 7 }));
  const { hits } = await cli.json("search", "postage");
  expect(hits).toMatchObject([{ path: "src/shipping.py", start: 5, end: 6, symbol: "postage" }]);
});

test("text comes as words, from a file or from standard input, and may start with a dash", async () => {
  const repo = tempRepo(SHOP);
  const [cli, outside] = [cliIn(repo), tempFolder({ "my issue.md": COUPON_ISSUE })];
  const expected = (await cli.run(["brief", COUPON_ISSUE])).stdout;
  expect(expected).toContain("src/coupons.py");
  expect((await cli.run(["brief", "--file", "-"], COUPON_ISSUE)).stdout).toBe(expected);
  expect((await cliIn(outside).run(["-C", repo.path("src"), "brief", "--file", "my issue.md"])).stdout).toBe(expected);
  expect((await cli.json("brief", "--dry-run=1 skips the postage")).files[0].path).toBe("src/shipping.py");
});

test("--data wins over SUREFOOT_DATA, and --version is the package's", async () => {
  const [cli, other] = [cliIn(tempRepo(SHOP)), tempFolder()];
  expect((await cli.json("--data", other.root, "config", "show")).dataFolder).toContain(other.root);
  expect((await cli.run(["--version"])).stdout).toBe(`${version}\n`);
});
