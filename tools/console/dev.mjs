// `npm run console`: the console on the fixture, with hot reload of the page. `--small` takes a hundredth of it.
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, root, setUp } from "../setup.mjs";
import { startConsole } from "./serve.mjs";

setUp();
const { isFresh, makeFixture, placesIn } = await import("./fixture.mjs");
const isSmall = process.argv.includes("--small");
const folder = join(root, "node_modules/.cache", isSmall ? "console-small" : "console");
// Each checkout has two ports of its own, so several can run at once.
const port = 20_000 + 2 * (createHash("sha256").update(root).digest().readUInt16BE() % 5000);
const refuse = (error) => fail(error.message, "It may be running in this checkout already.");

if (!isFresh(folder)) {
  console.error("Making today's fixture.");
  await makeFixture(folder, isSmall ? { tasks: 12, events: 4000 } : {});
}
const { token, child } = await startConsole(placesIn(folder), port + 1).catch(refuse);
process.on("exit", () => child.kill());
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());

const app = join(root, "apps/console");
const { createServer } = await import(pathToFileURL(createRequire(`${app}/`).resolve("vite")));
const vite = await createServer({
  configFile: join(app, "vite.config.mjs"),
  server: {
    host: "127.0.0.1",
    port,
    strictPort: true,
    proxy: { "^/api/": { target: `http://127.0.0.1:${port + 1}` } },
  },
});
await vite.listen().catch(refuse);
console.log(`http://127.0.0.1:${port}/#token=${token}`);
