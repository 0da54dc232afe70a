import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { tempFolder } from "@surefoot/testing";
import { expect, test } from "vitest";
import { CLI, cliIn } from "../../test/helpers.js";

const KEPT = fileURLToPath(
  new URL("../../../../packages/provider-bridge/test/recordings/pi-fix.ndjson", import.meta.url),
);

test("parity fails on a difference that is not allowed, and on an allowance that covers nothing", async () => {
  const folder = tempFolder({
    "a run.ndjson": `\uFEFF${readFileSync(KEPT, "utf8").replaceAll("\n", "\r\n")}`,
    "other.sh": `"${process.execPath}" "${CLI}" "$@" | sed -E 's/"cacheRead": ?1000/"cacheRead": 0/g'`,
    "allow.yaml": "allow:\n  - { at: events.usage.tokens.cacheRead, reason: It did not count the cache. }\n",
    "bare.yaml": "allow:\n  - at: events\n",
  });
  const parity = (against, ...more) => ["recording", "parity", "a run.ndjson", "--against", against, ...more];
  const cli = cliIn(folder);
  const transcript = await cli.transcript(
    parity("bash other.sh"),
    parity("bash other.sh", "--allow", "allow.yaml"),
    parity("bash other.sh", "--allow", "bare.yaml"),
    parity("false").with(2, "allow.yaml"),
  );
  expect(transcript).toMatchSnapshot();
  expect(await cli.json(...parity(`${process.execPath} ${CLI}`, "--allow", "allow.yaml"))).toMatchObject({
    ...{ ok: false, differences: [] },
    idle: [{ at: "events.usage.tokens.cacheRead" }],
  });
});

test("redact also removes the keys that are in the environment", async () => {
  const folder = tempFolder({
    "a.ndjson": `${readFileSync(KEPT, "utf8")}{"from":"stderr","text":"No: plain words"}\n`,
  });
  const { stdout } = await cliIn(folder, { env: { MY_KEY: "plain words" } }).run(["recording", "redact", "a.ndjson"]);
  expect(stdout).toContain('"No: [redacted]"');
});
