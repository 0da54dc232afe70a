import { serve } from "@surefoot/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openAICompatible } from "./backends/openai.js";
import { consult } from "./consult.js";
import { fitted } from "./state.js";

const questions = {
  done: { type: "yes-no", text: "Is it done?" },
  next: { type: "choice", text: "Next?", options: { fix: null, ship: null } },
};

async function model(content) {
  const body = {
    model: "served",
    choices: [{ message: { content } }],
    usage: { prompt_tokens: 9, completion_tokens: 2 },
  };
  const server = await serve(() => ({ body }));
  return { ...server, backend: openAICompatible({ url: `${server.url}/v1/`, model: "m" }) };
}

test("an OpenAI-compatible model's answers are checked one by one", async () => {
  const { backend, requests } = await model(
    '<think>{Hm}</think>```json\n{"done":0.9,"next":{"fix":0.9,"ship":0.9}}\n```',
  );
  const opinion = await consult(backend, { state: {}, questions });
  expect(opinion).toMatchObject({ model: "served", tokens: { input: 9, output: 2 } });
  expect(opinion.answers).toEqual({ done: { type: "yes-no", probability: 0.9 }, next: undefined });
  expect(requests[0].url).toBe("/v1/chat/completions");
});

test("no secret is sent or kept, and the same inquiry is not paid for twice", async () => {
  const [{ backend, requests }, kept] = [await model('{"done":0.5}'), new Map()];
  const cache = { get: (key) => kept.get(key)?.opinion, set: (key, opinion, sent) => kept.set(key, { opinion, sent }) };
  const ask = (log) => consult(backend, { state: { logs: [log] }, questions }, { cache });
  const secret = `ghp_${"aB3dE6".repeat(6)}`;
  expect([await ask(secret), await ask(secret), await ask("other")].map(({ cached }) => cached)).toEqual([
    false,
    true,
    false,
  ]);
  expect(requests).toHaveLength(2);
  expect(JSON.stringify([requests, [...kept]])).not.toContain("aB3dE6");
});

test("a question that cannot be answered is not sent", async () => {
  const { backend, requests } = await model("{}");
  const result = await consult(backend, {
    state: {},
    questions: { one: { type: "score", text: "How?", levels: ["only"] } },
  });
  expect([result.why, requests]).toEqual(["bad-request", []]);
});

test("a state is cut to its limit, and keeps its keys", () => {
  const texts = fc.dictionary(
    fc.constantFrom("a", "b", "c"),
    fc.string({ unit: "grapheme", maxLength: 900, size: "max" }),
  );
  fc.assert(
    fc.property(texts, fc.integer({ min: 600, max: 3000 }), (state, bytes) => {
      const cut = fitted(state, bytes);
      expect(Buffer.byteLength(JSON.stringify(cut))).toBeLessThanOrEqual(bytes);
      expect(Object.keys(cut)).toEqual(Object.keys(state));
    }),
  );
});
