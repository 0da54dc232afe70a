import { needs } from "@surefoot/testing";
import { expect, test } from "vitest";
import { summarise, timed } from "./timed.js";

const node = (script) => timed([process.execPath, "-e", script], ".");

test("reports the memory of the process that it ran", async (context) => {
  needs(context, "/usr/bin/time");
  const [idle, busy] = [await node("0"), await node("Buffer.alloc(200 * 2 ** 20, 1)")];
  expect(Math.round((busy.peakMiB - idle.peakMiB) / 100)).toBe(2);
});

test("a command that fails has no time", async () => {
  await expect(node("console.error('no index'); process.exit(1)")).rejects.toThrow(/failed: no index/);
});

test("takes the median time and the highest memory, and unknown memory stays unknown", () => {
  const runs = [9, 1, 2].map((seconds) => ({ seconds, peakMiB: seconds * 10 }));
  expect(summarise(runs)).toEqual({ seconds: 2, peakMiB: 90 });
  expect(summarise([{ seconds: 1, peakMiB: null }]).peakMiB).toBeNull();
});
