// Faults that users have met in tools like this one.
import { readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { COUPON_ISSUE, Folder, SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../test/helpers.js";

const REFUND = "def refund_order(order):\n    return -order.total\n";

function bulk(files, functions) {
  const body = (file) =>
    Array.from({ length: functions }, (_, at) => `def step_${file}_${at}(ledger):\n    return ${at}\n`);
  return Object.fromEntries(Array.from({ length: files }, (_, file) => [`bulk/part${file}.py`, body(file).join("")]));
}

function sizesIn(folder, name) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(name));
  return paths.map((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.size ?? 0);
}

test("lines are the present ones after 40 more are put above", async () => {
  const repo = tempRepo(SHOP);
  const cli = cliIn(repo);
  await cli.run(["index"]);
  repo.write({ "src/shipping.py": "import os\n".repeat(40) + SHOP["src/shipping.py"] });
  expect((await cli.json("search", "postage")).hits[0]).toMatchObject({ start: 45, end: 46 });
  expect((await cli.json("brief", "postage is too high")).text).toContain("45\tdef postage(items, zone):");
});

test("a worktree inside the checkout has its own answers, and shares the index", async () => {
  const repo = tempRepo(SHOP);
  const main = cliIn(repo);
  await main.run(["index"]);
  repo.git("worktree", "add", "--quiet", "trees/feature");
  const feature = cliIn(new Folder(repo.path("trees/feature")).write({ "src/refunds.py": REFUND }), main);
  expect(await feature.json("index")).toMatchObject({ files: 8, parsed: 1 });
  expect((await feature.json("search", "refund_order")).hits).toMatchObject([{ path: "src/refunds.py" }]);
  expect((await main.json("search", "refund_order")).hits).toEqual([]);
  expect(await main.json("index")).toMatchObject({ files: 7, parsed: 0 });
  expect(sizesIn(main.data, "index.db")).toHaveLength(1);
});

test("a function is found at once, neither committed nor staged", async () => {
  const repo = tempRepo(SHOP);
  const cli = cliIn(repo);
  await cli.run(["index"]);
  repo.write({ "src/cart.py": SHOP["src/cart.py"] + REFUND });
  const { files } = await cli.json("brief", "refund_order gives the wrong sign");
  expect(files[0].regions).toContainEqual({ start: 16, end: 17, symbol: "refund_order" });
});

test("a mathematics library has nothing to say about a Kubernetes ingress", async () => {
  const cli = cliIn(
    tempRepo({
      "maths/graphs.py": 'def shortest_path(vertices, edges):\n    """Return a path between two vertices."""\n',
      "maths/rules.py": 'def chain_rule(f, g):\n    """Returns the derivative, or an error if there is none."""\n',
      "maths/matrix.py": "def determinant(rows):\n    return rows[0][0]\n",
    }),
  );
  const issue = `Kubernetes ingress returns a 502 error after the TLS certificate is rotated
The nginx controller in our cluster keeps routing this path to a pod on a drained node.`;
  const brief = await cli.json("brief", issue);
  expect(brief).toMatchObject({ confidence: "none", files: [], text: expect.stringContaining("Nothing matched") });
  expect(brief.text).not.toContain("maths/");
});

test("source leads though the docs and tests are full of the report's words", async () => {
  const cli = cliIn(tempRepo({ ...SHOP, "docs/faq.md": COUPON_ISSUE.repeat(5), "tests/cases.py": COUPON_ISSUE }));
  expect((await cli.json("brief", COUPON_ISSUE)).files[0].path).toBe("src/coupons.py");
  expect((await cli.json("brief", "The docs about expired coupons are wrong")).files[0].path).toMatch(/^docs\//);
});

test("huge, minified and ignored files are skipped and counted, and the huge one is never read", async () => {
  const repo = tempRepo({ ...SHOP, "web/.gitignore": "out/\n" }).write({
    "data/dump.json": `[${'{"coupon":1},'.repeat(4_000_000)}1]`,
    "web/bundle.js": "function coupon(a){return a+1};".repeat(3000),
    "web/out/page.js": "function coupon() {}",
  });
  const peak = tempFolder({ "peak.cjs": 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))' });
  const indexed = (folder) =>
    cliIn(folder, { env: { NODE_OPTIONS: `-r ${peak.path("peak.cjs")}` } }).run(["index", "-q", "--json"]);
  const [plain, littered] = [await indexed(tempRepo(SHOP)), await indexed(repo)];
  expect(JSON.parse(littered.stdout)).toMatchObject({
    files: 8,
    skipped: 2,
    skippedBy: { oversized: 1, minified: 1 },
    ignored: 1,
  });
  expect(littered.stderr / plain.stderr).toBeLessThan(1.4);
});

test("names with accents, spaces and Chinese are indexed, and printed as they are spelled", async () => {
  const path = "données clients/支付 réglée.py";
  const cli = cliIn(tempRepo({ ...SHOP, [path]: REFUND }));
  for (const args of [
    ["brief", "refund_order fails"],
    ["search", "refund_order"],
    ["outline", path],
    ["brief", "支付失败"],
  ])
    expect((await cli.run(args)).stdout).toContain(path);
});

test("of five processes on a cold repository one indexes, all answer, and the log stays small", async () => {
  const cli = cliIn(tempRepo(bulk(150, 200)));
  const running = Promise.all([1, 2, 3, 4, 5].map(() => cli.json("index")));
  let log = 0;
  const watch = setInterval(() => {
    log = Math.max(log, ...sizesIn(cli.data, "-wal"));
  }, 20);
  const results = await running.finally(() => clearInterval(watch));
  expect(results.map(({ files, parsed }) => `${parsed}/${files}`).sort()).toEqual([
    ...Array(4).fill("0/150"),
    "150/150",
  ]);
  expect(log).toBeLessThan(8 * 2 ** 20);
  expect(Math.max(0, ...sizesIn(cli.data, "-wal"))).toBeLessThan(2 ** 20);
});

test("the home folder is refused, with the reason", async () => {
  const home = tempFolder({ "diary.txt": "coupon" });
  const cli = cliIn(home, { env: { HOME: home.root } });
  expect(await cli.run(["brief", "coupon"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/home folder.*private files.*\nhint:/),
  });
  expect(readdirSync(cli.data)).toEqual([]);
});

test("reading changes no file, and adds only the repository's id to .git", async () => {
  const repo = tempRepo(SHOP).write({ "src/cart.py": REFUND, "new.py": REFUND });
  // A file that git would want to refresh in its index.
  utimesSync(repo.path("README.md"), 1, 1);
  const contents = () => {
    const paths = readdirSync(repo.root, { recursive: true }).filter((path) => statSync(repo.path(path)).isFile());
    return Object.fromEntries(paths.map((path) => [path, readFileSync(repo.path(path), "hex")]));
  };
  const before = contents();
  await cliIn(repo).transcript(
    ["doctor"],
    ["index"],
    ["brief", "coupon"],
    ["search", "cart"],
    ["outline", "new.py"],
    ["config", "show"],
  );
  expect(contents()).toEqual({ ...before, ".git/surefoot-id": expect.any(String) });
});

test("long output reaches a slow pipe whole, and a closed pipe is no error", async () => {
  const cli = cliIn(tempRepo(bulk(1, 4000)));
  const slow = await cli.shell("surefoot -q outline bulk/part0.py --top 9999 --json | (sleep 1; cat)");
  expect(slow.stdout.length).toBeGreaterThan(4 * 65_536);
  expect(JSON.parse(slow.stdout).symbols).toHaveLength(4000);
  const cut = await cli.shell("surefoot -q outline bulk/part0.py --top 9999 | head -1");
  expect(cut).toEqual({ status: 0, stdout: "bulk/part0.py (python)\n", stderr: "" });
});

test("importers are resolved through an extended tsconfig and a workspace package, and the rest are counted", async () => {
  const cli = cliIn(
    tempRepo({
      "tsconfig.base.json":
        '{ "compilerOptions": { "baseUrl": ".", "paths": { "@money/*": ["packages/money/src/*"] } } }',
      "packages/money/package.json": '{ "name": "@shop/money", "exports": { ".": "./dist/index.js" } }',
      "packages/money/src/index.ts": 'export * from "./round.js";',
      "packages/money/src/round.ts": "export function round() {}",
      "apps/web/tsconfig.json": '{ "extends": "../../tsconfig.base.json" }',
      "apps/web/by-path.ts": 'import { round } from "@money/round";\nround();',
      "apps/web/by-name.ts": 'import { round } from "@shop/money";\nimport "@money/gone";\nround();',
    }),
  );
  const calls = (await cli.json("impact", "round")).consumers.filter(({ edge }) => edge === "calls");
  expect(calls.map(({ path, evidence }) => `${path} ${evidence}`)).toEqual([
    "apps/web/by-name.ts resolved",
    "apps/web/by-path.ts resolved",
  ]);
  expect(await cli.json("graph", "stats")).toMatchObject({
    unresolvedImports: 1,
    unresolved: [{ specifier: "@money/gone" }],
  });
});

test("a leaf's tests are the few that reach it, nearest first, though all import one barrel", async () => {
  const names = Array.from({ length: 30 }, (_, at) => `part${at}`);
  const testOf = (name) => [`tests/test_${name}.py`, `from shop import *\ndef test_it():\n    assert ${name}()\n`];
  const repo = tempRepo({
    "shop/__init__.py": "from .parts import *\n",
    "shop/parts.py": `${names.map((name) => `def ${name}(): return 1\n`).join("")}def above(): return part7()\n`,
    ...Object.fromEntries([...names, "above"].map(testOf)),
  });
  expect((await cliIn(repo).json("impact", "part7")).tests).toEqual(["tests/test_part7.py", "tests/test_above.py"]);
});
