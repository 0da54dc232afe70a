#!/usr/bin/env node
import { main } from "./main.js";

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.exitCode = 2;
    if (stream === process.stdout) process.stderr.write(`error: Cannot write the result: ${error.message}.\n`);
  });
}

// Setting the status, rather than exiting, lets a slow pipe take all of the output.
const status = await main(process.argv.slice(2));
process.exitCode ??= status;
