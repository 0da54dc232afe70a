import { once } from "node:events";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { withIndex } from "@surefoot/indexer";
import { createBrief } from "@surefoot/ranker";
import { SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { expect, onTestFinished, test } from "vitest";
import { openVectors } from "./vectors.js";

const MODELS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "surefoot-tests/models");

async function viewing(repo, use) {
  return withIndex(await openWorkspace(repo.root, { data: tempFolder().root }), use);
}

/** An embeddings server. It answers out of order, which the protocol allows. */
async function endpoint(
  answer = (input) => ({
    data: input.map((text, index) => ({ index, embedding: [1, Number(text.includes("postage"))] })).reverse(),
  }),
) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ ...body, url: request.url, key: request.headers.authorization });
    response.end(JSON.stringify(answer(body.input)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const options = {
    folder: tempFolder().root,
    models: MODELS,
    model: "m",
    endpoint: `http://127.0.0.1:${server.address().port}/v1/`,
    apiKey: "k",
  };
  return { requests, vectors: openVectors(options) };
}

async function closest(vectors, view, text) {
  const passages = [];
  for (const file of view.files) for (const chunk of (await view.outline(file)).chunks) passages.push({ file, chunk });
  const scores = await vectors.score(view, text, passages);
  return passages[scores.indexOf(Math.max(...scores))].file.path;
}

test("a real model finds code by its meaning, also from a folder", async (context) => {
  const vectors = openVectors({ folder: tempFolder().root, models: MODELS, download: true });
  await viewing(tempRepo(SHOP), async (view) => {
    await vectors
      .embedAll(view)
      .catch((error) => (process.env.CI ? Promise.reject(error) : context.skip(error.message)));
    const fromFolder = openVectors({
      folder: tempFolder().root,
      models: tempFolder().root,
      model: join(MODELS, "Xenova/all-MiniLM-L6-v2"),
    });
    for (const one of [vectors, fromFolder])
      expect(await closest(one, view, "Heavy packages cost too much to mail")).toBe("src/shipping.py");
  });
});

test("without its model a brief fetches nothing, still answers, and says that the signal was off", async () => {
  const reranker = openVectors({ folder: tempFolder().root, models: tempFolder().root });
  const brief = await viewing(tempRepo(SHOP), (view) => createBrief(view, "postage by parcel weight", { reranker }));
  expect([brief.files[0].path, brief.unsettled[0]]).toEqual([
    "src/shipping.py",
    expect.stringMatching(/signal was off.*not on this machine/),
  ]);
});

test("an endpoint is sent each blob once, with its key and without credentials", async () => {
  const { requests, vectors } = await endpoint();
  const token = `ghp_${"a1B2".repeat(9)}`;
  const repo = tempRepo({ ...SHOP, "src/auth.py": `def login():\n    return "${token}"\n` });
  expect(await viewing(repo, vectors.embedAll)).toEqual({ chunks: 13, embedded: 13 });
  repo.git("mv", "src/cart.py", "src/basket.py");
  repo.write({ "src/auth.py": "def logout(): pass\n" });
  expect(await viewing(repo, vectors.embedAll)).toEqual({ chunks: 13, embedded: 1 });
  expect(await viewing(repo, (view) => closest(vectors, view, "postage"))).toBe("src/shipping.py");
  expect(requests[0]).toMatchObject({ url: "/v1/embeddings", key: "Bearer k", model: "m" });
  expect(JSON.stringify(requests)).not.toContain(token);
});

test("an answer with too few vectors is refused", async () => {
  const { vectors } = await endpoint(() => ({ data: [{ index: 0, embedding: [1] }] }));
  await expect(viewing(tempRepo(SHOP), vectors.embedAll)).rejects.toMatchObject({ code: "ENDPOINT_FAILED" });
});
