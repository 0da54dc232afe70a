import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunOptions, RunResult, Sandbox } from "@surefoot/sandbox";
import type { Service } from "@surefoot/workspace";
import { expand, findProgram } from "./machine.js";

const READY_MS = 60_000;

const START_POSTGRES = `data=$(mktemp -d) && "$1/initdb" --no-sync -A trust -E UTF8 -U postgres -D "$data/db" &&
  "$1/pg_ctl" --wait -D "$data/db" -o "-F -p $PGPORT -k '' -h 127.0.0.1" -l "$data/log" start`;

export interface Started {
  /** What tells a check where the services are. */
  readonly env: Record<string, string>;
  /** The run of a service that did not come up. */
  readonly failure?: RunResult;
}

export async function startServices(
  sandbox: Sandbox,
  services: readonly Service[],
  options: RunOptions,
): Promise<Started> {
  const env: Record<string, string> = {};
  for (const service of services) {
    if (service === "postgres") Object.assign(env, await postgresSettings(sandbox));
    const given = { ...options, env: { ...env, ...options.env } };
    const failure =
      service === "postgres" ? await startPostgres(sandbox, given) : await startOwn(sandbox, service, given);
    if (failure) return { env, failure };
  }
  return { env };
}

/** Where the loopback is shared, the usual port may be the user's own database. */
async function postgresSettings(sandbox: Sandbox): Promise<Record<string, string>> {
  const port =
    sandbox.isolation === "bubblewrap" && !(await sandbox.isListening(5432))
      ? 5432
      : 20_000 + Math.floor(Math.random() * 10_000);
  const DATABASE_URL = `postgres://postgres@127.0.0.1:${port}/postgres`;
  return { PGHOST: "127.0.0.1", PGPORT: `${port}`, PGUSER: "postgres", PGDATABASE: "postgres", DATABASE_URL };
}

async function startPostgres(sandbox: Sandbox, options: RunOptions): Promise<RunResult | undefined> {
  // Debian keeps the server's programs off PATH.
  const initdb =
    findProgram("initdb", sandbox.env) ??
    expand("/usr/lib/postgresql/*/bin/initdb").at(-1) ??
    join("/usr/bin", "initdb");
  const result = await sandbox.run(["sh", "-c", START_POSTGRES, "sh", dirname(initdb)], options);
  return result.status === 0 ? undefined : result;
}

async function startOwn(
  sandbox: Sandbox,
  { argv, port }: Exclude<Service, string>,
  options: RunOptions,
): Promise<RunResult | undefined> {
  let ended: RunResult | undefined;
  const running = sandbox.run(argv, { ...options, signal: undefined, timeoutMs: 2 ** 31 - 1 }).then((result) => {
    ended = result;
    return result;
  });
  for (
    const started = performance.now();
    !(await sandbox.isListening(port));
    await sleep(50, undefined, { signal: options.signal })
  ) {
    // One that exits 0 may have left a daemon behind.
    if (ended && ended.status !== 0) return ended;
    if (performance.now() - started < READY_MS) continue;
    await sandbox.stopAll();
    return { ...(await running), ended: "time", status: null };
  }
  return undefined;
}
