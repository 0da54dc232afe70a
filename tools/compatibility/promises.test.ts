// What has been promised. If one of these fails, read docs/compatibility.md before `npm run docs` rewrites it.
import { basename } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS, GLOBAL_OPTIONS } from "../../apps/cli/src/table.js";
import { cliIn } from "../../apps/cli/test/helpers.js";
import { SHOP, tempRepo } from "../testing/src/index.js";
import { apiReports } from "./api.mjs";
import { describeShape, jsonShapes } from "./json-shapes.mjs";

const inputLines = (inputs) =>
  inputs.map(({ flags, syntax, values, range, decimal, required }) =>
    [
      flags ?? syntax,
      Array.isArray(values) && values.join("|"),
      range?.join(".."),
      decimal && "decimal",
      required && "required",
    ]
      .filter(Boolean)
      .join(" "),
  );
const block = (name, lines) => [name, ...lines.map((line) => `  ${line}`)].join("\n");

test("the libraries' APIs are as reported", async () => {
  const reports = Object.entries(apiReports());
  expect(reports.length).toBeGreaterThan(10);
  for (const [name, report] of reports) await expect(report).toMatchFileSnapshot(`promised/${name}.api.md`);
});

test("the commands, their flags and their JSON are as recorded", async () => {
  const [shapeOf, sources, shapes] = [jsonShapes(), new Map(), {}];
  const modules = import.meta.glob(["../../apps/cli/src/commands/*.ts", "!**/*.test.ts"], { eager: true });
  for (const [path, exports] of Object.entries(modules))
    for (const [name, run] of Object.entries(exports)) sources.set(run, [basename(path), name]);
  // `hook` is answered before the table is read, in each agent's own protocol.
  for (const { name, load } of COMMANDS) shapes[name] = name === "hook" ? {} : shapeOf(...sources.get(await load()));
  const blocks = COMMANDS.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(({ name, argument, options = [] }) =>
    block(name, [...inputLines([argument ?? [], options].flat()), ...describeShape(shapes[name])]),
  );
  expect(
    COMMANDS.filter(({ name, json }) => json && Object.keys(shapes[name]).length === 0).map(({ name }) => name),
  ).toEqual([]);
  await expect(`${[block("surefoot", inputLines(GLOBAL_OPTIONS)), ...blocks].join("\n\n")}\n`).toMatchFileSnapshot(
    "promised/cli.txt",
  );
});

test("the MCP tools and their arguments are as recorded", async () => {
  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const input = [
    { id: 1, method: "initialize", params: hello },
    { id: 2, method: "tools/list" },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const { stdout } = await cliIn(tempRepo(SHOP)).run(["mcp"], input.join(""));
  const { tools } = JSON.parse(stdout.trim().split("\n").at(-1)).result;
  await expect(
    `${tools.map(({ name, inputSchema }) => block(name, describeShape(inputSchema))).join("\n\n")}\n`,
  ).toMatchFileSnapshot("promised/mcp.txt");
});
