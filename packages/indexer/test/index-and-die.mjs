// Indexes a folder, and kills itself outright just before its nth write to the database.
import { createRequire } from "node:module";
import { openWorkspace } from "@surefoot/workspace";
import { withIndex } from "../dist/index.js";

const [root, data, nth] = process.argv.slice(2);
const Database = createRequire(import.meta.url)("better-sqlite3");
const statement = Object.getPrototypeOf(new Database(":memory:").prepare("select 1"));
let left = Number(nth);
const tick = () => left-- === 0 && process.kill(process.pid, "SIGKILL");
for (const [owner, method] of [
  [statement, "run"],
  [Database.prototype, "exec"],
]) {
  const original = owner[method];
  owner[method] = function (...args) {
    tick();
    return original.apply(this, args);
  };
}
await withIndex(await openWorkspace(root, { data }), () => {});
