// What every adapter must do. A new one gets these tests by being listed.
import { spawnSync } from "node:child_process";
import { needs, tempFolder } from "@surefoot/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ADAPTERS } from "./index.js";
import { hookCommand } from "./internal.js";

const ORIGIN = { conversation: "c1", cwd: "/project" };
const PLACES = { root: "/project", home: "/home/someone", env: {} };
const CALL = { call: { kind: "shell", command: "ls" }, id: null };
const EVENTS = [
  { kind: "start" },
  { kind: "compacted" },
  { kind: "prompt" },
  { kind: "before-tool", ...CALL },
  { kind: "after-tool", ...CALL },
  { kind: "stop" },
];

describe.each(ADAPTERS)("$id", (adapter) => {
  const said = (kind, decision) =>
    JSON.stringify(adapter.reply({ ...ORIGIN, ...EVENTS.find((event) => event.kind === kind) }, decision, {}));

  test("reads its own samples", () => {
    const read = (what) => adapter.parse({ ...adapter.sample(what, ORIGIN), env: {} });
    expect(read({ command: "ls" })).toMatchObject({ ...ORIGIN, kind: "before-tool", call: CALL.call, subagent: null });
    expect(read({ prompt: "Hello" })).toMatchObject({ ...ORIGIN, kind: "prompt", text: "Hello" });
  });

  test("takes any value in any field without throwing", () => {
    const { payload, name } = adapter.sample({ command: "ls" }, ORIGIN);
    const value = fc.oneof(
      fc.jsonValue(),
      fc.constantFrom("Read", "view", "edit", "apply_patch", "constructor", "PostToolUse", "AfterTool"),
    );
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...Object.keys(payload)), value), fc.jsonValue(), (fields, whole) => {
        for (const one of [{ ...payload, ...fields }, whole]) {
          const event = adapter.parse({ payload: one, name, env: {} });
          expect(event === null || typeof event.cwd === "string").toBe(true);
        }
      }),
    );
    expect(adapter.parse({ payload: { ...payload, hook_event_name: "Unheard" }, name: "unheard", env: {} })).toBeNull();
  });

  test("says nothing when there is nothing to say, and never allows", () => {
    const all = { refusal: "R", command: "C", output: "O", context: "X", notice: "N" };
    for (const { kind } of EVENTS) {
      expect(said(kind, {})).toBe("null");
      for (const [key, value] of Object.entries(all))
        expect(said(kind, { [key]: value })).not.toMatch(/allow|approve/i);
    }
  });

  test("carries each decision that it claims to", () => {
    const { context, replaceOutput, refuseStop, notice } = adapter.can;
    const claims = [
      ["before-tool", "refusal"],
      ...context.map((kind) => [kind, "context"]),
      ...(replaceOutput === "no" ? [] : [["after-tool", "output"]]),
      ...(refuseStop ? [["stop", "refusal"]] : []),
      ...(notice ? [["stop", "notice"]] : []),
    ];
    for (const [kind, key] of claims)
      expect(said(kind, { [key]: "THE TEXT" }), `${key} at ${kind}`).toContain("THE TEXT");
  });

  test("has hooks, a server, a skill and instructions for a project, with no path of one machine", () => {
    const parts = adapter.parts("project", PLACES);
    expect(parts.map(({ role }) => role).sort()).toEqual(["hooks", "instructions", "mcp", "skill"]);
    for (const { path, ...content } of parts) {
      expect(path).toMatch(/^\/project\//);
      expect(JSON.stringify(content)).not.toMatch(/\/project|someone|npx/);
    }
    expect(adapter.parts("user", PLACES).map(({ path }) => path.slice(0, 14))).toEqual(
      expect.not.arrayContaining([expect.stringMatching(/^\/project/)]),
    );
  });
});

test.for(["sh", "bash", "zsh", "fish"])(
  "in %s, a hook does nothing without the launcher, and runs it from a home with a space",
  (shell, context) => {
    if (shell !== "sh") needs(context, shell);
    const folder = tempFolder({ "my home/x": "" });
    const run = () =>
      spawnSync(shell, ["-c", hookCommand("a", "b")], {
        env: { PATH: process.env.PATH, HOME: folder.path("my home") },
        encoding: "utf8",
      });
    expect(run()).toMatchObject({ status: 0, stdout: "", stderr: "" });
    folder.write({ "my home/.surefoot/bin/surefoot": '#!/bin/sh\necho "$@"\n' });
    spawnSync("chmod", ["+x", folder.path("my home/.surefoot/bin/surefoot")]);
    expect(run().stdout).toBe("hook a b\n");
  },
);
