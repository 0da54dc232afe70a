// Kills the process just before its nth write to the journal, counting each commit as one.
const Database = require("better-sqlite3");

let left = Number(process.env.DIE_AT_WRITE);
const Statement = Object.getPrototypeOf(new Database(":memory:").prepare("select 1"));

function watch(prototype, method, describe) {
  const real = prototype[method];
  prototype[method] = function (...args) {
    const [file, sql] = describe(this, args);
    if (file.endsWith("journal.db") && /^\s*(insert|create|commit)/i.test(sql) && --left === 0)
      process.kill(process.pid, "SIGKILL");
    return real.apply(this, args);
  };
}

watch(Database.prototype, "exec", (database, [sql]) => [database.name, sql]);
for (const method of ["run", "all"]) watch(Statement, method, ({ database, source }) => [database.name, source]);
