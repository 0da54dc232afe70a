import { symlinkSync } from "node:fs";
import { tempFolder } from "@surefoot/testing";
import { judge, localDisk } from "../src/index.js";

/** A small project with a secret and a large log, and the guard's view of it. */
export function scene(policy = {}, env = {}) {
  const folder = tempFolder({
    "package.json": '{ "version": "1.0.0" }\n',
    "src/a.ts": "export const foo = 1;\n",
    "db/migrations/1.sql": "create table a;\n",
    ".env": "PORT=3000\nAPI_KEY=hunter2hunter2\nDATABASE_URL=postgres://app:s3cr3tpass@db/app\n",
    ".env.example": "API_KEY=\n",
    ".env.development": "TITLE=App\n",
    ".env.test": "API_KEY=hunter2hunter2\n",
    "chart/templates/secret.yaml": "password: {{ .Values.password }}\n",
    ".npmrc": "save-exact=true\n",
    "deploy/.npmrc": "//example.com/:_authToken=abcdef123456\n",
    "cert.pem": "-----BEGIN CERTIFICATE-----\nMIIB\n",
    "server.pem": "-----BEGIN PRIVATE KEY-----\nMIIB\n",
    "big.log": "a line of the log\n".repeat(20_000),
    "my logs/é big.log": "a line of the log\n".repeat(20_000),
    "wide.json": "x".repeat(200_000),
    "picture.png": "x".repeat(200_000),
  });
  symlinkSync(".env", folder.path("settings"));
  const around = { cwd: folder.root, home: "/home/nobody", env, disk: localDisk };
  const decide = (call, more = {}) =>
    judge(
      typeof call === "string" ? { kind: "shell", command: call } : call,
      { mode: "standard", root: folder.root, largeFileBytes: 65_536, ...policy, ...more },
      around,
    );
  return Object.assign(folder, { decide, rule: (call, more?) => decide(call, more).denial?.rule ?? null });
}

export const lines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.trim().replaceAll("⏎", "\n"));
