import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { needs } from "@surefoot/testing";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { startConsole } from "../../../tools/console/serve.mjs";

/** Script and markup, with no slash, so that it can be a file's name too. */
export const MARKUP = '<img src=x onerror="window.ran=1">';
export const SCRIPT = "</script></style><script>window.ran=1</script>";

/** The built console, for as long as the test runs. */
export async function serving({ repo, home, cli }, port = 0) {
  const server = await startConsole({ repo: repo.root, home: home.root, data: cli.data }, port);
  const stop = async (signal = "SIGKILL") => server.child.kill(signal) && (await once(server.child, "exit"))[0];
  onTestFinished(() => stop());
  /** The path goes as it is written, which `fetch` would not allow. */
  const raw = async (path, headers = {}, method = "GET") => {
    const [response] = await once(
      request({ host: "127.0.0.1", port: server.port, path, headers, method, agent: false }).end(),
      "response",
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const bearer = { authorization: `Bearer ${server.token}` };
  return {
    ...server,
    stop,
    raw,
    bearer,
    origin: new URL(server.url).origin,
    api: async (query) => JSON.parse((await raw(`/api/${query}`, bearer)).body),
  };
}

const SHOTS = process.env.SUREFOOT_TEST_SHOTS;

async function photograph(page, name) {
  for (const colorScheme of ["light", "dark"])
    for (const width of [390, 1280]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 720 });
      await page.waitForTimeout(100);
      await page.screenshot({ path: `${name}-${colorScheme}-${width}.png`, fullPage: true, caret: "initial" });
    }
}

/** A page in the system's Chromium, and the errors that it has logged. */
export async function browse(context) {
  needs(context, "chromium");
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext()).newPage();
  const errors = [];
  let shots = 0;
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(`${page.url()}: ${message.text()}`));
  const shows = async (...texts) => {
    for (const one of texts)
      await expect.poll(() => page.evaluate(() => document.body.textContent), { timeout: 45_000 }).toContain(one);
  };
  /** No script of a user's has run, nothing is too wide for a phone, and axe finds nothing serious in either theme. */
  const audit = async () => {
    await page.waitForFunction(() => !document.querySelector(".loading"));
    if (SHOTS) await photograph(page, `${SHOTS}/${context.task.id.at(-1)}-${`${shots++}`.padStart(2, "0")}`);
    await page.evaluate(axe.source);
    const found = [];
    for (const [colorScheme, width] of [
      ["dark", 390],
      ["light", 1280],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 900 });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
      found.push(
        ...violations
          .filter(({ impact }) => /serious|critical/.test(impact))
          .map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      );
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { message: page.url(), timeout: 20_000 })
        .toBeLessThanOrEqual(width);
    }
    expect(found, page.url()).toEqual([]);
    expect(await page.evaluate(() => [window.ran, document.querySelector("img, body script")])).toEqual([
      undefined,
      null,
    ]);
  };
  return { page, errors, shows, audit };
}
