import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { lines, scene } from "../../test/helpers.js";

const PROTECTED = { isProtected: (path) => path.startsWith("db/migrations/") };
const SCOPED = { task: { id: "t-1", scope: ["src"], includes: (path) => path.startsWith("src/") } };

test.each(
  lines(`
    echo a >> db/migrations/1.sql
    npm test 2> db/migrations/2.sql
    cd db && sed -i.bak s/a/b/ migrations/*.sql
    perl -pi -e s/a/b/ db/migrations/1.sql
    echo a | sudo tee -a db/migrations/1.sql
    cp src/a.ts db/migrations
    mv db/migrations/1.sql src
    git rm -r db
    rm -rf db
    echo a > link/2.sql
    python3 -c "open('db/migrations/1.sql', 'w').write('')"
    apply_patch <<'EOF'⏎*** Update File: db/migrations/1.sql⏎EOF
    git apply <<'EOF'⏎--- a/db/migrations/1.sql⏎+++ b/db/migrations/1.sql⏎EOF`),
)("a protected path is kept from: %s", (command) => {
  const { rule, root } = scene();
  symlinkSync("db/migrations", `${root}/link`);
  expect([rule(command), rule(command, PROTECTED)]).toEqual([null, "protected"]);
});

test.each(
  lines(`
    cat db/migrations/1.sql
    cp db/migrations/1.sql src
    sed s/a/b/ db/migrations/1.sql
    git checkout -- db/migrations/1.sql
    echo a > src/new/b.ts
    echo a > /tmp/scratch.txt
    npm test > /dev/null 2>&1
    rm -rf "$SOMEWHERE"`),
)("neither protection nor scope objects to: %s", (command) => {
  expect(scene({ ...PROTECTED, ...SCOPED }).rule(command)).toBeNull();
});

test("outside the scope, only what git would not commit may be written", () => {
  const standing = (path) => ({ "out.log": "ignored", "stray.txt": "untracked" })[path] ?? "tracked";
  const { rule } = scene({ ...SCOPED, standing });
  const calls = [
    { kind: "write", edits: [{ path: "package.json", how: "patch" }] },
    "ls > stray.txt",
    "rm stray.txt",
    "ls > out.log",
  ];
  expect(calls.map((call) => rule(call))).toEqual(["scope", "scope", null, null]);
});

test("an open task's base cannot be replaced", () => {
  const { rule } = scene(SCOPED);
  const commands = [
    "surefoot task start --title a",
    "surefoot verify --base HEAD",
    "surefoot verify",
    "surefoot task finish",
  ];
  expect(commands.map((command) => rule(command))).toEqual(["self", "self", null, null]);
});

test("Surefoot's data and hooks are kept, and the rest of a settings file is not", () => {
  const folder = scene().write({ "agent/settings.json": '{"hook": "MARK"}', ".surefoot/config.yaml": "" });
  const policy = { own: ["/data/surefoot"], hooks: { files: [folder.path("agent/settings.json")], mark: "MARK" } };
  const edit = (how, removed, added) => ({
    kind: "write",
    edits: [{ path: "agent/settings.json", how, removed, added }],
  });
  const denied = [
    "rm -rf /data",
    "sqlite3 /data/surefoot/j.db 'delete from a'",
    "rm -r .surefoot",
    "rm -r agent",
    "sed -i d agent/*",
  ];
  for (const call of [
    ...denied,
    edit("patch", "MARK", ""),
    edit("replace", "", "{}"),
    edit("patch", "{", '{"disableAllHooks": true,'),
  ])
    expect(folder.rule(call, policy), JSON.stringify(call)).toBe("self");
  for (const call of [
    "cat /data/surefoot/a.log",
    "echo a > .surefoot/notes/a.json",
    edit("patch", "{", '{"a": 1,'),
    edit("replace", "", "MARK"),
  ])
    expect(folder.rule(call, policy), JSON.stringify(call)).toBeNull();
});
