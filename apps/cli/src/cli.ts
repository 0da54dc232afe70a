import { main } from "./main.js";

// From Node 22 on, this keeps each command's compiled code between runs.
const modules: { builtinModules: unknown; enableCompileCache?(): unknown } = process.getBuiltinModule("node:module");
modules.enableCompileCache?.();

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.exitCode = 2;
    if (stream === process.stdout) process.stderr.write(`error: Cannot write the result: ${error.message}.\n`);
  });
}

const status = await main(process.argv.slice(2));
process.exitCode ??= status;
// A slow pipe has to take all of the output first. With none left to write, exiting spares Node's slow tidying up.
setImmediate(() => {
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
});
