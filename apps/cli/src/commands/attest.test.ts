import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { BROKEN, HONEST, needs, TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

beforeEach((context) => needs(context, "bwrap"));

const BUNDLE = "evidence.intoto.jsonl";

/** A branch with a rejected tree and then an accepted one, and its exported evidence. */
async function exported() {
  const [repo, out] = [tempRepo(TILL), tempFolder()];
  const cli = cliIn(repo);
  repo.git("switch", "-qc", "feature");
  for (const change of [BROKEN, HONEST]) await cliIn(repo.write(change), cli).run(["verify"]);
  const { head } = await cli.json("attest", "--export", out.root);
  const lines = readFileSync(out.path(BUNDLE), "utf8").trimEnd().split("\n");
  // Another machine has a data folder of its own, and so no key.
  const stranger = async (...flags) =>
    (await cliIn(repo).run(["attest", "--bundle", out.root, "--pub", out.path("verifier.pub.pem"), ...flags])).status;
  return { repo, out, cli, head, lines, stranger };
}

test("after a squash merge a stranger can check the commit, and no other", async () => {
  const { repo, out, stranger } = await exported();
  repo.commit("Swap");
  repo.git("switch", "-q", "main");
  repo.git("apply", "--check", out.path("candidate.patch"));
  repo.git("merge", "--squash", "feature");
  repo.commit("Swap, squashed");
  const asked = [["HEAD", "--base", "HEAD^"], ["HEAD^"], ["HEAD", "--base", "HEAD"], ["HEAD", "--level", "high"]];
  expect(await Promise.all(asked.map((flags) => stranger("--commit", ...flags)))).toEqual([0, 1, 1, 1]);
  repo.commit("The rejected tree", BROKEN);
  expect(await stranger("--commit", "HEAD")).toBe(1);
});

test("a cut tail shows against --head and against the commit's trailer", async () => {
  const { repo, out, cli, lines, stranger } = await exported();
  const { record } = await cli.json("verify");
  repo.commit(`Swap\n\n${(await cli.run(["attest", "--trailer"])).stdout}`);
  out.write({ [BUNDLE]: `\ufeff${lines.join("\r\n")}\r\n` });
  expect([await stranger(), await stranger("--head", record.hash), await stranger("--commit", "HEAD")]).toEqual([
    0, 1, 1,
  ]);
  await cli.run(["attest", "--export", out.root]);
  expect([await stranger("--head", record.hash), await stranger("--commit", "HEAD")]).toEqual([0, 0]);
});

test("--pub trusts that key alone, and a changed patch or an empty bundle fails", async () => {
  const [one, other] = [await exported(), await exported()];
  expect(await one.cli.json("attest", "--pub", other.out.path("verifier.pub.pem"))).toMatchObject({
    ok: false,
    records: 0,
  });
  one.out.write({ "candidate.patch": "" });
  other.out.write({ [BUNDLE]: "" });
  expect([await one.stranger(), await other.stranger()]).toEqual([1, 1]);
});

test("cosign and openssl accept a record, and refuse a changed copy", async (context) => {
  for (const program of ["cosign", "openssl"]) needs(context, program);
  const { out, lines } = await exported();
  const passes = (envelope) => {
    const [payload, { payloadType: type }] = [Buffer.from(envelope.payload, "base64"), envelope];
    const signed = Buffer.concat([Buffer.from(`DSSEv1 ${type.length} ${type} ${payload.length} `), payload]);
    out.write({
      "record.json": JSON.stringify(envelope),
      signed,
      signature: Buffer.from(envelope.signatures[0].sig, "base64"),
    });
    const commands = [
      "cosign verify-blob-attestation --key verifier.pub.pem --signature record.json --insecure-ignore-tlog --type urn:surefoot:verdict:v1 candidate.patch",
      "openssl pkeyutl -verify -pubin -inkey verifier.pub.pem -rawin -in signed -sigfile signature",
    ];
    return commands.map(
      (command) =>
        spawnSync("bwrap", ["--unshare-user", "--unshare-net", "--dev-bind", "/", "/", ...command.split(" ")], {
          cwd: out.root,
          env: { PATH: process.env.PATH, HOME: out.root },
        }).status === 0,
    );
  };
  const envelope = JSON.parse(lines.at(-1));
  expect(passes(envelope)).toEqual([true, true]);
  expect(passes({ ...envelope, payload: btoa(atob(envelope.payload).replace("accepted", "rejected")) })).toEqual([
    false,
    false,
  ]);
});

test("a patch that holds a secret is not exported", async () => {
  const [repo, out] = [
    tempRepo(TILL).write({ "src/keys.js": 'export const id = "AKIAIOSFODNN7EXAMPLE";' }),
    tempFolder(),
  ];
  const cli = cliIn(repo);
  await cli.run(["verify"]);
  expect((await cli.json("attest", "--export", out.root)).error).toMatchObject({
    code: "SECRET_IN_PATCH",
    message: expect.stringContaining("src/keys.js"),
  });
  expect(readdirSync(out.root)).toEqual([]);
  expect((await cli.json("attest", "--export", out.root, "--no-patch")).exported).toEqual([BUNDLE, "verifier.pub.pem"]);
});

test("gc keeps the evidence, and a backup brings it to a machine with another key", async () => {
  const { out, cli, head } = await exported();
  await cli.run(["backup", out.path("backup")]);
  const logs = async (...flags) => (await cli.json("gc", "--days", "0", ...flags)).logs.files;
  expect([(await logs()) > 0, (await logs("--apply")) > 0, await logs()]).toEqual([true, true, 0]);
  expect(await cli.json("attest")).toMatchObject({ ok: true, head });
  rmSync(`${cli.data}/repositories`, { recursive: true });
  expect([(await cli.json("restore", out.path("backup"))).records, (await cli.json("attest")).records]).toEqual([2, 0]);
  await cli.run(["restore", out.path("backup"), "--apply"]);
  await cli.run(["verify"]);
  expect(await cli.json("attest", "--head", head)).toMatchObject({ ok: true, records: 3 });
  expect((await cli.run(["restore", out.path("backup")])).stdout).toContain("lacks 1 record of the journal");
});
