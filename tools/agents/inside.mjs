// Runs in a network namespace of its own: serves the scripted model, and runs an agent against it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { json, text } from "node:stream/consumers";
import { serveModel } from "./model.mjs";

const { argv, cwd, env, port, steps, input, timeout = 240_000 } = await json(process.stdin);
execFileSync("ip", ["link", "set", "lo", "up"]);
const model = await serveModel(port, steps);
const stdio = [input ? "pipe" : "ignore", "pipe", "pipe"];
const child = spawn(argv[0], argv.slice(1), { cwd, env, stdio, timeout });
let stdout = "";
// A server is given its input, and is left running until it has printed what is waited for.
child.stdin?.write(input.text);
child.stdout.setEncoding("utf8").on("data", (more) => {
  stdout += more;
  if (input && stdout.includes(input.until)) child.stdin.end();
});
const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
model.close();
process.stdout.write(JSON.stringify({ status, stdout, stderr, requests: model.requests, calls: model.calls() }));
