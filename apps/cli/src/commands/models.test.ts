import { tempFolder } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";
import { scripted } from "../../test/work.js";

/** It counts two characters to a token, so its figures cannot be mistaken for our estimates. */
function reader({ recalls = Infinity, takes = Infinity, keeps = Infinity }) {
  return scripted(({ messages }) => {
    const seen = messages.at(-1).content.slice(-2 * keeps);
    const prompt_tokens = Math.ceil(seen.length / 2);
    if (prompt_tokens > takes) return { status: 400, say: "The request exceeds the context size." };
    const say = /\d{5}/.exec(seen.slice(-2 * recalls))?.[0] ?? "No idea.";
    return { say, usage: { prompt_tokens, completion_tokens: 3 } };
  });
}

test.for([
  ["missed", { recalls: 3000 }],
  ["refused", { takes: 3000 }],
  ["truncated", { keeps: 3000 }],
])("needle finds the largest packet in the provider's tokens, below one that is %s", async ([limitedBy, limits]) => {
  const found = await cliIn(tempFolder()).json("models", "needle", ...(await reader(limits)).flags);
  expect(found).toMatchObject({ ok: true, estimated: false, profile: null });
  expect(found.sizes.at(-1).outcome).toBe(limitedBy);
  expect(found.packet).toBeGreaterThan(2400);
  expect(found.packet).toBeLessThanOrEqual(3000);
});

test("conformance sets what works against what is declared", async () => {
  const listing = { data: [{ id: "m", supported_parameters: ["tools", "structured_outputs"] }] };
  const call = { name: "get_price", args: { item: "kettle" } };
  const model = await scripted(({ tools }) => (tools ? call : { say: "Paris, with two million." }), listing);
  const { status, stdout } = await cliIn(tempFolder()).run(["models", "conformance", ...model.flags]);
  expect(stdout).toMatch(/tools +yes +yes.*structured +yes +no.*usage +not known +yes/s);
  expect(status).toBe(1);
});

test("health and bench tell a model that answers from one that does not", async () => {
  const [cli, up, locked] = [cliIn(tempFolder()), await reader({}), await scripted(() => ({ status: 401 }))];
  expect(await cli.json("models", "health", ...up.flags)).toMatchObject({ state: "ready", model: "m", listed: true });
  expect(await cli.json("models", "health", ...locked.flags)).toMatchObject({ ok: false, state: "logged-out" });
  expect(await cli.json("models", "bench", ...up.flags)).toMatchObject({ runs: 3, firstTokenMs: expect.any(Number) });
  up.close();
  expect(await cli.json("models", "health", ...up.flags, "--model", "m")).toMatchObject({ state: "unavailable" });
});
