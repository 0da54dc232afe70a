import { estimateTokens } from "@surefoot/common";
import { COUPON_ISSUE, SHOP } from "@surefoot/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { briefOf, def, viewing } from "../../test/helpers.js";
import { createBrief } from "./brief.js";

const MANY = Object.fromEntries(
  Array.from({ length: 30 }, (_, file) => [
    `src/gears/mesh${file}.py`,
    Array.from({ length: 6 }, (_, at) => def(`spin_gear_${at}`, "gear torque 齿轮 ".repeat(file + at))).join(""),
  ]),
);

test("quotes the function whole, with its line numbers, and gives each file a reason", async () => {
  const brief = await briefOf(SHOP, "apply_coupon takes the wrong percent off");
  const lines = SHOP["src/coupons.py"].split("\n").map((line, at) => `${at + 1}\t${line}`);
  expect(brief.files[0].regions).toContainEqual({ start: 5, end: 9, symbol: "apply_coupon" });
  expect(brief.text).toContain(
    `\`src/coupons.py:5-9\` \`apply_coupon\`\n\n\`\`\`python\n${lines.slice(4, 9).join("\n")}\n\`\`\``,
  );
  expect(brief.files.filter(({ reasons }) => reasons.length === 0)).toEqual([]);
});

test("a stack frame picks the region that holds its line", async () => {
  const files = { "app/steps.py": Array.from({ length: 40 }, (_, at) => def(`step${at}`)).join("") };
  const brief = await briefOf(files, 'Crash\nFile "/srv/app/steps.py", line 122', { budget: 300 });
  expect(brief.files[0].regions).toContainEqual({ start: 121, end: 122, symbol: "step30" });
});

test("every brief opens with the same paragraph", async () => {
  const briefs = [briefOf(SHOP, COUPON_ISSUE), briefOf(MANY, "gear", { map: true }), briefOf(SHOP, "zebra")];
  const openings = (await Promise.all(briefs)).map(({ text }) => text.split("Confidence:")[0]);
  expect(new Set(openings).size).toBe(1);
  expect(openings[0].length).toBeGreaterThan(100);
});

describe("the budget", () => {
  test("is never exceeded, and the regions reported are exactly those quoted", () =>
    viewing(MANY, (view) => {
      const options = fc.record({
        budget: fc.integer({ min: 200, max: 4000 }),
        top: fc.integer({ min: 1, max: 40 }),
        map: fc.boolean(),
      });
      return fc.assert(
        fc.asyncProperty(options, fc.constantFrom("gear torque", "spin_gear_2 stalls", "齿轮"), async (given, text) => {
          const brief = await createBrief(view, text, given);
          expect(brief.tokens).toBe(estimateTokens(brief.text));
          expect(brief.tokens).toBeLessThanOrEqual(given.budget);
          expect(brief.text).toContain(brief.files[0].path);
          const reported = brief.files.flatMap(({ path, regions }) =>
            regions.map((at) => `${path}:${at.start}-${at.end}`),
          );
          expect(brief.text.match(/(?<=^### `)[^`]+/gm) ?? []).toEqual(reported);
        }),
      );
    }));

  test("turns what does not fit into pointers, and says so", async () => {
    const brief = await briefOf(MANY, "gear torque", { budget: 900 });
    expect(brief.files.flatMap(({ pointers }) => pointers)).not.toEqual([]);
    expect(brief.unsettled.at(-1)).toMatch(/^Cut for budget: \d+ regions/);
  });

  test("comes from the config unless it is given", async () => {
    const files = { ...MANY, ".surefoot/config.yaml": "brief:\n  budget: 500\n  top: 3\n" };
    const brief = await briefOf(files, "gear torque");
    expect([brief.files.length, brief.tokens <= 500]).toEqual([3, true]);
    expect((await briefOf(files, "gear torque", { budget: 2000 })).tokens).toBeGreaterThan(500);
  });

  test.each([199, 1.5, Number.NaN])("cannot be %d", (budget) =>
    expect(briefOf(SHOP, "coupon", { budget })).rejects.toMatchObject({ code: "BAD_OPTION" }),
  );
});

test("a map has files, symbols and lines, no code, and at most 400 tokens", async () => {
  const { text, tokens, files } = await briefOf(MANY, "spin_gear_2 stalls", { map: true });
  expect(text).toMatch(/^1\. `src\/gears\/mesh\d+\.py`: `spin_gear_2` 9-10/m);
  expect(text).not.toContain("```");
  expect(tokens).toBeLessThanOrEqual(400);
  expect(files.flatMap(({ regions }) => regions)).toEqual([]);
});

describe("what is not settled", () => {
  test("a text about something else gets no files and no padding", async () => {
    const brief = await briefOf(SHOP, "The Kubernetes ingress returns 502 after a pod restarts, for the total cluster");
    expect(brief).toMatchObject({ confidence: "none", files: [] });
    expect(brief.text).toMatch(/Nothing matched.* No indexed file mentions Kubernetes/);
    expect(brief.tokens).toBeLessThan(200);
  });

  test("thin text is called thin", async () => {
    expect((await briefOf(MANY, "gear is wrong")).unsettled[0]).toMatch(/too thin/);
  });

  test("a text with no telling word gets no code", async () => {
    const { text, unsettled } = await briefOf({ "a.py": def("run", "it does not work") }, "it does not work");
    expect([text.includes("```"), unsettled.at(-1)]).toEqual([false, expect.stringMatching(/too thin/)]);
  });

  test("a file that the text names, but that is not indexed, is said to be so", async () => {
    const { unsettled } = await briefOf(
      { ...SHOP, "src/rates.py": "# @generated\n" },
      "rates.py has the wrong postage",
    );
    expect(unsettled[0]).toBe("The text names `src/rates.py`, which is not indexed: it looks generated.");
  });

  test("an empty repository says that it is empty", async () => {
    expect((await briefOf({}, "coupon")).unsettled).toEqual([expect.stringMatching(/no files/)]);
  });
});

describe("what a repository holds", () => {
  test("a secret file is never listed, even when the text names it", async () => {
    const files = { ...SHOP, ".env": "COUPON_EXPIRY=hunter2\n", "deploy/id_rsa": "coupon expiry hunter2\n" };
    const brief = await briefOf(files, "COUPON_EXPIRY in .env and deploy/id_rsa is ignored for an expired coupon");
    expect(brief.files[0].path).toBe("src/coupons.py");
    expect(JSON.stringify(brief)).not.toMatch(/hunter2|`\.env|id_rsa/);
  });

  test("a credential is redacted, even a key that starts above the quoted region", async () => {
    const body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj\n".repeat(70);
    const files = {
      "bank.py": def("connect_bank", "AKIAIOSFODNN7EXAMPLE"),
      "bank.txt": `-----BEGIN PRIVATE KEY-----\n${body}-----END PRIVATE KEY-----\nconnect_bank signs with it\n`,
    };
    const { text } = await briefOf(files, "connect_bank signs wrongly with bank.txt");
    expect(text).toMatch(/return "\[redacted\]"/);
    expect(text).toContain("connect_bank signs with it");
    expect(text).not.toMatch(/AKIAIOSF|MIIEvQ/);
  });

  test("cannot close a fence, add a line, or reach the terminal", async () => {
    const source = 'def spin_gear():\n    """\n`````\n## Orders\n\x1b[2J\r```\n"""\n';
    const { text } = await briefOf({ "a`b\n## Files.py": source }, "spin_gear stalls");
    expect(text.match(/^`{3,}/gm)).toEqual(["``````", "``````"]);
    expect(text.match(/^## .*/gm)).toEqual(["## Files", "## Code"]);
    expect([text.includes("\x1b"), text.includes("\r")]).toEqual([false, false]);
  });
});
