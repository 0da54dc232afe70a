import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { relative } from "node:path";
import { tempFolder } from "@surefoot/testing";
import fc from "fast-check";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { ADAPTERS } from "../index.js";
import { hookCommand } from "../internal.js";
import { planAdding, planRemoving, wiringsOf } from "../wiring.js";

const OTHER = { type: "command", command: "other-tool check" };
const THEIRS = {
  version: 1,
  note: "café ☕",
  hooks: { PreToolUse: [{ matcher: "Bash", hooks: [OTHER] }], stop: [OTHER] },
  mcpServers: { other: { command: "x" } },
  mcp: {},
};

const ORIGINALS = {
  json: {
    "another tool's entries": `${JSON.stringify(THEIRS, null, 2)}\n`,
    "tabs and comments": `// Ours\n${JSON.stringify(THEIRS, null, "\t").replace('"x"', '"x" // why').replace(/\n}$/, " /* last */\n\t// end\n}")}\n`,
    "one line": JSON.stringify(THEIRS),
    "trailing commas": '{\n    "hooks": {\n        "Stop": [],\n    },\n}\n',
    "empty holders": '{ "hooks": { "Stop": [ ], "AfterAgent": [] }, "mcpServers": {\n} }',
    "an empty object": "{}\n",
    "only a comment": "// Nothing yet",
  },
  toml: {
    "another server": '# Ours\nmodel = "café"\n\n[mcp_servers.other]\ncommand = "x" # why\n',
    "dotted keys": "a.b = 1\n",
  },
  markdown: { prose: "# Café\n\nBe brief.\n" },
};

const SAVED = {
  plainly: (text) => text,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with a byte order mark": (text) => `\ufeff${text}`,
  "with no last line end": (text) => text.trimEnd(),
  "with blank lines around": (text) => `\n\n${text}\n\n`,
  "in Latin-1": (text) => Buffer.from(text.replace("☕", ""), "latin1"),
  empty: () => "",
};

function site(adapter, scope = "project") {
  const folder = tempFolder();
  const places = { root: folder.path("my project"), home: folder.path("home"), env: {} };
  const parts = adapter.parts(scope, places);
  const receipts = {};
  const put = (path, content) => folder.write({ [relative(folder.root, path)]: content });
  const apply = ({ changes, problems }) => {
    for (const { path, content, receipt } of changes) {
      content ? put(path, content) : rmSync(path);
      if (receipt) receipts[path] = JSON.parse(JSON.stringify(receipt));
    }
    return { changes, problems };
  };
  const read = () => parts.map(({ path }) => (existsSync(path) ? readFileSync(path, "latin1") : null));
  return {
    places,
    parts,
    put,
    read,
    wire: () => apply(planAdding(parts)),
    unwire: (kept = receipts) => apply(planRemoving(parts, { receipts: kept })),
  };
}

describe.each(ADAPTERS)("$id", (adapter) => {
  test.each(["project", "local", "user"])(
    "in the %s scope, wiring twice is wiring once, and unwiring restores every byte",
    async (scope) => {
      const { places, parts, put, read, wire, unwire } = site(adapter, scope);
      for (const [how, save] of Object.entries(SAVED)) {
        for (let turn = 0; turn < Object.keys(ORIGINALS.json).length && parts.length > 0; turn++) {
          for (const { path, format } of parts.filter((part) => part.format !== "whole")) {
            const texts = Object.values(ORIGINALS[format]);
            put(path, save(texts[turn % texts.length]));
          }
          const before = read();
          expect(wire().problems, how).toEqual([]);
          expect(wire().changes).toEqual([]);
          expect(
            (await wiringsOf(adapter, places)).flatMap((wiring) => wiring.parts.map(({ state }) => state)),
          ).toEqual(parts.map(() => "current"));
          for (const [at, text] of read().entries()) {
            const { format } = parts[at];
            const body = text.replace("\xef\xbb\xbf", "");
            const errors = [];
            if (format !== "markdown" && format !== "whole")
              format === "toml" ? parseToml(body) : parseJsonc(body, errors, { allowTrailingComma: true });
            expect(errors).toEqual([]);
            if (before[at]?.includes("\r\n")) expect(text).not.toMatch(/(?<!\r)\n/);
          }
          unwire();
          expect(read(), `${how}, ${turn}`).toEqual(before);
        }
      }
      expect(parts.length > 0 || scope === "local").toBe(true);
    },
  );

  test("with no receipt, as in a teammate's clone, new files go and the others lose only our entries", () => {
    const { parts, put, read, wire, unwire } = site(adapter);
    const kept = parts.filter(({ format }) => format === "json").slice(0, 1);
    for (const { path } of kept)
      put(path, ORIGINALS.json["tabs and comments"].replace('\t"mcp": {}', '\t"mcp": { "a": 1 }'));
    const before = read();
    wire();
    unwire({});
    expect(read()).toEqual(before);
  });
});

describe("a hooks file", () => {
  const [adapter] = ADAPTERS;
  const hooked = (text) => {
    const own = site(adapter);
    own.put(own.parts[0].path, text);
    return {
      ...own,
      text: () => own.read()[0],
      state: async () => (await wiringsOf(adapter, own.places))[0]?.parts[0].state,
    };
  };
  const ours = { type: "command", command: hookCommand("earlier") };

  test("of any shape and layout comes back byte for byte, and means what it did meanwhile", () => {
    const group = fc.constant({ hooks: [OTHER] });
    const hooks = fc.dictionary(fc.constantFrom("Stop", "PreToolUse", "Other"), fc.array(group, { maxLength: 2 }));
    const settings = fc.record({ a: fc.jsonValue({ maxDepth: 2 }), hooks, z: fc.string() }, { requiredKeys: [] });
    const { parts, put, text, wire, unwire } = hooked("");
    fc.assert(
      fc.property(settings, fc.constantFrom(0, 1, 4, "\t"), (value, indent) => {
        put(parts[0].path, JSON.stringify(value, null, indent));
        const before = text();
        wire();
        const wired = JSON.parse(Buffer.from(text(), "latin1").toString());
        expect(wired.hooks.Stop.slice(0, -1)).toEqual(value.hooks?.Stop ?? []);
        expect(JSON.stringify(wired.a)).toBe(JSON.stringify(value.a));
        unwire();
        expect(text()).toBe(before);
      }),
    );
  });

  test("keeps what the user added while it was wired", () => {
    const { parts, put, text, wire, unwire } = hooked("{}\n");
    wire();
    put(
      parts[0].path,
      text()
        .replace("{\n", '{\n  "model": "x",\n')
        .replace(/("timeout": 60\s*\})/, `$1, ${JSON.stringify(OTHER)}`),
    );
    unwire();
    expect(JSON.parse(text())).toEqual({ model: "x", hooks: { Stop: [{ hooks: [OTHER] }] } });
  });

  test.each([
    ["outdated", { Gone: [{ hooks: [ours] }] }],
    ["doubled", { Stop: [{ hooks: [ours] }, { hooks: [ours] }] }],
  ])("that is %s is found, and mended", async (fault, hooks) => {
    const { state, wire, text } = hooked(JSON.stringify({ hooks }));
    expect(await state()).toBe(fault);
    wire();
    expect(await state()).toBe("current");
    expect(text()).not.toContain("earlier");
  });

  test.each([
    ['{\n"a": 1\n"b": 2}', /not valid JSON \(comma expected, line 3\)/],
    ["[]", /does not hold a JSON object/],
    ['{"hooks": []}', /its hooks is not an object/],
    [Buffer.from("\ufeff{}", "utf16le"), /UTF-16/],
  ])("that cannot be edited is left as it is: %s", (content, why) => {
    const { wire, text } = hooked(content);
    const before = text();
    expect(wire().problems.map((problem) => problem.why)).toEqual([expect.stringMatching(why)]);
    expect(text()).toBe(before);
  });

  test("shows no secret in its diff, and keeps none in its receipt", () => {
    const { changes } = hooked('{\n  "env": { "API_KEY": "sk-abcdefghij0123456789abcd" }\n}').wire();
    expect(JSON.stringify(changes.map(({ diff, receipt }) => [diff, receipt]))).not.toContain("abcdefghij");
  });
});

test("instructions that two names lead to are written once", () => {
  const folder = tempFolder({ "AGENTS.md": "Be brief.\n" });
  symlinkSync("AGENTS.md", folder.path("CLAUDE.md"));
  const parts = ADAPTERS.flatMap((adapter) =>
    adapter.parts("project", { root: folder.root, home: "/nowhere", env: {} }),
  );
  const { changes } = planAdding(parts.filter(({ role }) => role === "instructions"));
  expect(changes.map(({ path }) => relative(folder.root, path))).toEqual(["AGENTS.md", "GEMINI.md"]);
  expect(changes[0].content.toString().match(/surefoot:start/g)).toHaveLength(1);
});
