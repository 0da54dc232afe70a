import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { BROKEN, HONEST, TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";
import { CLI, cliIn } from "../../test/helpers.js";

async function connect(folder) {
  const cli = cliIn(folder);
  const client = new Client({ name: "tester", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", "--data", cli.data], cwd: folder.root }),
  );
  onTestFinished(() => client.close());
  const call = async (name, args = {}, options = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: args }, undefined, options);
    return `${isError ? "ERROR " : ""}${content.map(({ text }) => text).join()}`;
  };
  return { client, call, cli };
}

test("the tools are few, short, annotated, and each takes a path", async () => {
  const { client } = await connect(tempFolder());
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join(" ")).toBe(
    "brief search impact outline status verify task_start task_answer task_finish note",
  );
  expect(countTokens(JSON.stringify(tools) + client.getInstructions())).toBeLessThan(1200);
  for (const tool of tools)
    expect(tool).toMatchObject({ annotations: { openWorldHint: false }, inputSchema: { properties: { path: {} } } });
});

test("a task goes from its brief to a verified finish, in the repository that the path names", async () => {
  const repo = tempRepo(TILL);
  const { call: plain } = await connect(tempFolder());
  const call = (name, args = {}, options = {}) => plain(name, { ...args, path: repo.root }, options);
  expect(await call("note", { text: "Mind odd sums", files: ["src/till.js"] })).toMatch(/^Kept/);
  expect(await call("brief", { text: "half rounds wrongly", budget: 1e9 })).toMatch(
    /src\/till\.js.*Mind odd sums.*an agent \(tester\)/s,
  );
  expect([await call("search", { query: "half" }), await call("outline", { file: repo.path("src/till.js") })]).toEqual([
    expect.stringMatching(/^src\/till\.js:2-2 {2}half/),
    "1-1 function add\n2-2 function half",
  ]);
  expect([await call("task_start", { title: "Swap" }), await call("task_start", { title: "Again" })]).toEqual([
    "Started t-1.",
    expect.stringMatching(/^ERROR t-1 is still open/),
  ]);
  await call("task_answer", { answer: "Order is free" });
  expect(await call("impact", { symbol: "half", change: "remove" })).toMatch(/Breaking.*test\/till.test.js/s);
  repo.write(BROKEN);
  expect(await call("impact")).toMatch(/^behaviour: function half/);
  const progress = [];
  expect(await call("verify", { unconfined: true }, { onprogress: ({ message }) => progress.push(message) })).toMatch(
    /rejected.*halves/s,
  );
  expect(progress).toContain("Running test on the change");
  expect(await call("task_finish", { force: true })).toContain("is open, and UNVERIFIED");
  repo.write(HONEST);
  expect(await call("status")).toMatch(/Swap.*Order is free.*rejected.*has changed since/s);
  expect([await call("verify"), await call("task_finish")]).toEqual([
    expect.stringContaining("accepted"),
    expect.stringContaining("finished, and VERIFIED"),
  ]);
  expect([await call("outline", { file: ".env" }), await plain("brief", { text: "a", path: "/no/such" })]).toEqual([
    expect.stringMatching(/^ERROR/),
    expect.stringMatching(/^ERROR Cannot open/),
  ]);
});

test("a verify that is cancelled is stopped, and the server goes on", async () => {
  const { call, cli } = await connect(tempRepo({ "package.json": JSON.stringify({ scripts: { test: "sleep 600" } }) }));
  const abort = new AbortController();
  await expect(call("verify", {}, { signal: abort.signal, onprogress: () => abort.abort() })).rejects.toThrow();
  await expect
    .poll(async () => (await cli.json("trace")).entries.map(({ phase }) => phase), { timeout: 30_000 })
    .toContain("outcome");
  expect(await call("status")).toContain("Nothing has been verified");
});

test("the server exits when its client is killed, though its input is still held open", async () => {
  const client = spawn("sh", ["-c", '"$0" "$1" mcp <&3 & exec sleep 600', process.execPath, CLI], {
    cwd: tempFolder().root,
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  client.stdio[3].write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  expect(`${await once(client.stdout, "data")}`).toContain('"id":1');
  client.kill("SIGKILL");
  // Only the server still has the other end of this pipe.
  await once(client.stdout.resume(), "end");
});

test("server.json keeps the registry's rules, and names this release", () => {
  const server = JSON.parse(readFileSync(new URL("../../../mcp-server/server.json", import.meta.url), "utf8"));
  const { mcpName, version, name } = manifest;
  expect(server).toMatchObject({
    name: mcpName,
    version,
    packages: [{ registryType: "npm", identifier: name, version, transport: { type: "stdio" } }],
  });
  expect([server.name, server.description]).toEqual([
    expect.stringMatching(/^[a-zA-Z0-9.-]+\/[\w.-]+$/),
    expect.stringMatching(/^.{1,100}$/),
  ]);
});
