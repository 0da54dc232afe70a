// Runs in a network namespace of its own: serves the scripted model, and runs an agent against it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { json, text } from "node:stream/consumers";
import { serveModel } from "./model.mjs";

const { argv, cwd, env, port, steps } = await json(process.stdin);
execFileSync("ip", ["link", "set", "lo", "up"]);
const model = await serveModel(port, steps);
const child = spawn(argv[0], argv.slice(1), { cwd, env, stdio: ["ignore", "pipe", "pipe"], timeout: 240_000 });
const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
model.close();
process.stdout.write(JSON.stringify({ status, stdout, stderr, requests: model.requests }));
