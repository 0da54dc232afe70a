// Kills the process just before its nth write to the journal, counting each commit as one, or a while after that.
const [left, delay] = [{ writes: Number(process.env.DIE_AT_WRITE) }, Number(process.env.DIE_AFTER_MS ?? 0)];
// Its children are not to die with it.
delete process.env.NODE_OPTIONS;

const Database = require("better-sqlite3");
const Statement = Object.getPrototypeOf(new Database(":memory:").prepare("select 1"));
const die = () => process.kill(process.pid, "SIGKILL");

function watch(prototype, method, describe) {
  const real = prototype[method];
  prototype[method] = function (...args) {
    const [file, sql] = describe(this, args);
    if (file.endsWith("journal.db") && /^\s*(insert|create|commit)/i.test(sql) && --left.writes === 0)
      delay > 0 ? setTimeout(die, delay).unref() : die();
    return real.apply(this, args);
  };
}

watch(Database.prototype, "exec", (database, [sql]) => [database.name, sql]);
for (const method of ["run", "all"]) watch(Statement, method, ({ database, source }) => [database.name, source]);
