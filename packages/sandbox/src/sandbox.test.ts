import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { needs, tempFolder } from "@surefoot/testing";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { runSandboxed, withSandbox } from "./index.js";

beforeEach((context) => needs(context, "bwrap"));

const node = (code) => [process.execPath, "-e", code];
const sh = (script) => ["sh", "-c", script];
const read = (folder, path) => readFileSync(folder.path(path), "utf8");

/** A home with credentials and a toolchain, a checkout in it with dependencies, and a copy of that checkout. */
function machine() {
  const home = tempFolder({
    ".ssh/id_ed25519": "planted",
    ".config/gh/hosts.yml": "planted",
    ".cargo/credentials.toml": "planted",
    ".cargo/registry/crate": "cached",
    ".docker/config.json": "planted",
    ".docker/bin/tool": "#!/bin/sh\necho tool ran",
    "server.pem": "planted",
    "data/keys/signing.pem": "planted",
    "notes.txt": "notes",
    "app/.env": "planted",
    "app/main.txt": "checkout",
    "app/deps/lib.txt": "library",
  });
  chmodSync(home.path(".docker/bin/tool"), 0o755);
  symlinkSync(home.path(".ssh"), home.path("keys"));
  symlinkSync(home.path("app/main.txt"), home.path("app/deps/self"));
  const copy = tempFolder({ "main.txt": "snapshot" });
  const env = {
    HOME: home.root,
    PATH: `${home.path(".docker/bin")}:${process.env.PATH}`,
    API_TOKEN: "planted",
    DB_NAME: "shop",
  };
  const options = {
    folder: copy.root,
    standsFor: home.path("app"),
    layers: [home.path("app/deps")],
    hidden: [home.path("data")],
    env,
  };
  return { home, copy, options };
}

/** A `PATH` on which `program` fails as it does where it is not allowed. */
function breakProgram(program, message) {
  const bin = tempFolder({ [program]: `#!/bin/sh\necho "${message}" >&2; exit 1` });
  chmodSync(bin.path(program), 0o755);
  vi.stubEnv("PATH", `${bin.root}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
}

async function listen(where) {
  const server = createServer((client) => client.end("reached"));
  onTestFinished(() => server.close());
  await once(server.listen(where), "listening");
  return server.address();
}

const dial = (target) =>
  node(`net.connect(${JSON.stringify(target)}).on("error", () => console.log("refused")).pipe(process.stdout)`);
const isRunning = (seconds) => execFileSync("ps", ["-eo", "args"], { encoding: "utf8" }).includes(`sleep ${seconds}\n`);

describe.each([
  ["mounted", {}],
  ["mounted with no overlays", {}],
  ["copied", { layout: "copy" }],
])("%s", (name, mode) => {
  beforeEach(() => name.includes("no overlays") && breakProgram("unshare", "Operation not permitted"));

  test("sees the copy, its layers and the toolchains, and changes only the copy", async () => {
    const { home, copy, options } = machine();
    const script = `cat main.txt deps/self deps/lib.txt ~/notes.txt ~/.cargo/registry/crate; tool
      for file in main.txt deps/lib.txt ~/notes.txt ~/new ~/.cargo/registry/crate ~/app/main.txt; do (echo x > $file) 2>/dev/null; done
      cat deps/lib.txt`;
    expect(await runSandboxed(sh(script), { ...options, ...mode })).toMatchObject({
      isolation: "bubblewrap",
      output: "snapshotsnapshotlibrarynotescachedtool ran\nx\n",
    });
    expect(read(copy, "main.txt")).toBe("x\n");
    const originals = ["app/main.txt", "app/deps/lib.txt", "notes.txt", ".cargo/registry/crate"].map((path) =>
      read(home, path),
    );
    expect([...originals, existsSync(home.path("new"))]).toEqual(["checkout", "library", "notes", "cached", false]);
  });

  test("finds no credential, in a file or in the environment", async () => {
    const { options } = machine();
    const script =
      "grep -Rs planted ~/ /proc/[0-9]*/environ; env | grep -E 'planted|DB_NAME'; grep CapEff /proc/self/status";
    const { output } = await runSandboxed(sh(script), { ...options, ...mode, allowEnv: ["DB_NAME"] });
    expect(output).toBe("DB_NAME=shop\nCapEff:\t0000000000000000\n");
  });

  test("reaches no listener outside, unless its port is granted", async () => {
    const { home, options } = machine();
    home.write({ "work/keep": "" });
    const [closed, open] = [await listen({ port: 0, host: "127.0.0.1" }), await listen({ port: 0, host: "127.0.0.1" })];
    const sockets = [await listen(home.path("work/a.sock")), await listen(tempFolder().path("b.sock"))];
    await withSandbox({ ...options, ...mode, ports: [open.port] }, async (sandbox) => {
      for (const target of [closed.port, ...sockets])
        expect((await sandbox.run(dial(target))).output).toBe("refused\n");
      expect((await sandbox.run(dial(open.port))).output).toBe("reached");
    });
  });
});

describe.each([
  ["bubblewrap", {}],
  ["unconfined", { unconfined: true }],
])("%s", (isolation, mode) => {
  const run = (argv, limits = {}) => runSandboxed(argv, { folder: tempFolder().root, limits, ...mode });

  test("reports the status, the output in order, and the isolation", async () => {
    const result = await run(sh("echo one; echo two > /dev/stderr; echo three; exit 3"));
    expect(result).toMatchObject({ ended: "exited", status: 3, output: "one\ntwo\nthree\n", isolation });
    expect(await run(["no-such-program"])).toMatchObject({ ended: "missing", status: null });
    expect(await run(sh("kill -9 $$"))).toMatchObject({ ended: "exited", status: 137 });
  });

  test.each([
    ["time", sh("trap '' TERM; sleep 600"), { timeoutMs: 300 }],
    ["output", ["yes"], { outputBytes: 100_000 }],
    ["memory", node("const kept = Buffer.alloc(400e6, 1); setInterval(() => kept, 99)"), { memoryBytes: 200e6 }],
    ["processes", sh("for at in $(seq 200); do sleep 600 & done; wait"), { processes: 50 }],
  ])("stops a command that passes the limit on %s", async (ended, argv, limits) => {
    const result = await run(argv, limits);
    expect(result).toMatchObject({ ended, status: null });
    expect(result.output.length).toBeLessThanOrEqual(100_000);
  });

  test("a daemon lives through later commands, and not past the sandbox", async () => {
    const seconds = randomInt(1e6, 1e9);
    await withSandbox({ folder: tempFolder().root, ...mode }, async (sandbox) => {
      await sandbox.run(sh(`(setsid sh -c 'trap "" TERM HUP; exec sleep ${seconds}' &)`));
      await expect.poll(() => isRunning(seconds)).toBe(true);
    });
    await expect.poll(() => isRunning(seconds)).toBe(false);
  });

  test("nothing outlives a Surefoot that is killed", async () => {
    const [seconds, temp] = [randomInt(1e6, 1e9), tempFolder()];
    const script = `import { runSandboxed } from "${new URL("../dist/index.js", import.meta.url)}";
      await runSandboxed(["sh", "-c", "(setsid sleep $0 &); exec sleep $0", "${seconds}"], ${JSON.stringify({ folder: tempFolder().root, ...mode })})`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", script], {
      env: { ...process.env, TMPDIR: temp.root },
    });
    await expect.poll(() => isRunning(seconds), { timeout: 20_000 }).toBe(true);
    child.kill("SIGKILL");
    await expect.poll(() => isRunning(seconds), { timeout: 20_000 }).toBe(false);
  });

  test("after an abort, a clean-up command can still run", () =>
    withSandbox({ folder: tempFolder().root, ...mode }, async (sandbox) => {
      await expect(sandbox.run(["sleep", "600"], { signal: AbortSignal.timeout(200) })).rejects.toThrow(/abort/);
      expect((await sandbox.run(["echo", "clean"])).output).toBe("clean\n");
    }));
});

test("commands share a private loopback", () =>
  withSandbox({ folder: tempFolder().root }, async (sandbox) => {
    const server = sandbox.run(
      node('net.createServer((client) => client.on("error", () => {}).end("inside")).listen(5555)'),
    );
    await expect.poll(() => sandbox.isListening(5555), { timeout: 20_000 }).toBe(true);
    expect((await sandbox.run(dial(5555))).output).toBe("inside");
    await sandbox.stopAll();
    expect([(await server).status, await sandbox.isListening(5555)]).toEqual([137, false]);
  }));

test.each(["KILL", "STOP"])("a command that sends %s to the keeper ends its sandbox", async (signal) => {
  const { ended } = await runSandboxed(sh(`kill -${signal} $PPID; sleep 600`), {
    folder: tempFolder().root,
    limits: { timeoutMs: 500 },
  });
  expect(ended).toBe(signal === "KILL" ? "lost" : "time");
});

test("scratch space is removed, whatever modes a command leaves", async () => {
  const [temp, { options }] = [tempFolder(), machine()];
  vi.stubEnv("TMPDIR", temp.root);
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await runSandboxed(sh("mkdir -p /tmp/a/b ~/c/d && chmod 0 /tmp/a ~/c"), options)).status).toBe(0);
  expect(readdirSync(temp.root)).toEqual([]);
});

test("a bubblewrap that cannot start is an error with the cure, and nothing runs", async () => {
  breakProgram("bwrap", "bwrap: setting up uid map: Permission denied");
  const { copy, options } = machine();
  await expect(runSandboxed(["touch", "ran"], options)).rejects.toMatchObject({
    code: "SANDBOX_UNAVAILABLE",
    message: expect.stringContaining("uid map"),
    hint: expect.stringContaining("apparmor"),
  });
  expect(existsSync(copy.path("ran"))).toBe(false);
});
