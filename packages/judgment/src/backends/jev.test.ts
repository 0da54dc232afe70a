// Against a local server that follows the documented API. The live service has not been called.
import { answering, serve } from "@surefoot/testing";
import { describe, expect, test } from "vitest";
import { consult } from "../consult.js";
import { jev } from "./jev.js";

const DONE = { done: { type: "yes-no", text: "Is it done?" } };
const NOW = { "retry-after-ms": "1" };
const ask = ({ url }, state = { task: "x" }, options = {}) =>
  consult(jev({ apiKey: "k", url }), { state, questions: DONE }, { deadlineMs: 60_000, ...options });

test("asks each type of question in Jev's terms, and records who answered", async () => {
  const answers = {
    done: { type: "noul", noul: 0.04 },
    next: { type: "choice", choice: "retry", confidence: 0.7, probabilities: { retry: 0.75, ask: 0.25 } },
    risk: { type: "score", score: 0.75, confidence: 0.3, legend: {}, probabilities: { 0: 0.5, 1: 0.25, 2: 0.25 } },
  };
  const body = { model: "jev-1.13.0", answers, usage: { input_tokens: 380, output_tokens: null } };
  const { url, requests } = await serve(() => ({ body, headers: { "x-typesafe-request-id": "r-1" } }));
  const [options, levels] = [{ retry: "Try again", ask: null }, ["low", "medium", "high"]];
  const questions = {
    ...DONE,
    next: { type: "choice", text: "Next?", options },
    risk: { type: "score", text: "Risk?", levels },
  };
  expect(await consult(jev({ apiKey: "k", url }), { state: { task: "x" }, questions })).toMatchObject({
    ...{ model: "jev-1.13.0", requestId: "r-1", tokens: { input: 380, output: null } },
    answers: { done: { probability: 0.04 }, next: { choice: "retry" }, risk: { score: 0.75 } },
  });
  expect(requests).toMatchObject([{ url: "/v1/systemone", headers: { authorization: "Bearer k" } }]);
  expect(requests[0].body).toEqual({
    ...{ model: "jev-latest", state: { task: "x" } },
    questions: {
      done: { type: "noul", instructions: "Is it done?" },
      next: { type: "choice", instructions: "Next?", criteria: options },
      risk: { type: "score", instructions: "Risk?", criteria: levels },
    },
  });
});

describe("an error", () => {
  test.for([
    [400, { error_type: "api_usage_error", message: "Unknown model" }, "bad-request", 1],
    [400, "Too many levels", "bad-request", 1],
    [401, "Bad key", "unauthorized", 1],
    [403, "No access", "unauthorized", 1],
    [404, "Not found", "not-found", 1],
    [422, [{ loc: ["body"], msg: "An echo of the input", type: "value_error" }], "bad-request", 1],
    [408, "Timeout", "unavailable", 3],
    [429, "Slow down", "rate-limited", 3],
    [500, "Oops", "unavailable", 3],
    [529, "Overloaded", "unavailable", 3],
  ])("%i with %j is no opinion: %s, after %i requests", async ([status, detail, why, tries]) => {
    const server = await serve(() => ({ status, body: { detail }, headers: NOW }));
    expect(await ask(server)).toEqual({ kind: "none", why });
    expect(server.requests).toHaveLength(tries);
  });

  test.for([{ status: 429, headers: { "retry-after": "0" } }, { status: 529, headers: NOW }, { fault: "drops" }])(
    "that passes is retried: %j",
    async (trouble) => {
      const server = await serve((request, count) => (count === 0 ? trouble : answering(() => 0.5)(request)));
      expect((await ask(server)).kind).toBe("opinion");
    },
  );

  test("for size is retried once, with half the state", async () => {
    const server = await serve(() => ({ status: 400, body: { detail: { error_type: "max_tokens_exceeded" } } }));
    expect(await ask(server, { log: "word ".repeat(2000) })).toEqual({ kind: "none", why: "too-large" });
    const [first, second, third] = server.requests.map(({ body }) => body.state.log.length);
    expect([second < first * 0.51, third]).toEqual([true, undefined]);
  });

  test.for([{ fault: "hangs" }, { status: 429, headers: { "retry-after": "55" } }])(
    "ends at the deadline: %j",
    async (trouble) => {
      expect(await ask(await serve(() => trouble), undefined, { deadlineMs: 300 })).toEqual({
        kind: "none",
        why: "deadline",
      });
    },
  );
});

test.for([
  { answers: {} },
  { answers: { done: { type: "noul", noul: 1.5 } } },
  { answers: { done: { type: "choice", noul: 0.5 } } },
  "null",
  "<html>",
])("the reply %j is no opinion, and not a zero", async (body) => {
  expect(await ask(await serve(() => ({ body })))).toEqual({ kind: "none", why: "invalid" });
});
