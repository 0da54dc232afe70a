import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { COUPON_ISSUE, SHOP, tempRepo } from "@surefoot/testing";
import { expect, onTestFinished, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

test("vectors stay on for later briefs, which outlive their endpoint, until they are turned off", async () => {
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    response.end(
      JSON.stringify({ data: input.map((text, index) => ({ index, embedding: [1, Number(/expir/.test(text))] })) }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const cli = cliIn(tempRepo(SHOP));
  const endpoint = `http://127.0.0.1:${server.address().port}/v1`;
  expect(
    (await cli.json("index", "--vectors", "--endpoint", endpoint, "--model", "m")).vectors.embedded,
  ).toBeGreaterThan(0);
  const brief = async () => (await cli.json("brief", COUPON_ISSUE)).text;
  expect(await brief()).toContain("is close in meaning");
  await once(server.close(), "close");
  expect(await brief()).toMatch(/1\. `src\/coupons.py`.*The semantic signal was off. The embeddings endpoint/s);
  await cli.run(["index", "--no-vectors"]);
  expect(await brief()).not.toContain("semantic");
});
