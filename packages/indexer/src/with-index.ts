import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { takingTurns } from "@surefoot/common/internal";
import { type Config, ensureDataFolder, loadConfig, type Workspace } from "@surefoot/workspace";
import type { Graph } from "./graph/graph.js";
import { type IndexOptions, observe } from "./options.js";
import { type Opened, Session } from "./session.js";
import { isDamage } from "./store/database.js";
import { sqliteCode } from "./store/sqlite.js";
import { createView, type IndexView } from "./view.js";

/**
 * Brings the index up to date with the working tree, and calls `use` with a view of it. Any number of processes may
 * do so at once: one writes, and the others wait for it. A damaged index is rebuilt, in which case `use` is called
 * again, so it should only read.
 */
export function withIndex<T>(
  workspace: Workspace,
  use: (view: IndexView) => T | Promise<T>,
  options?: IndexOptions,
): Promise<T> {
  const index = openIndex(workspace);
  return index.withView(use, options).finally(() => index.close());
}

/** The same, with the graph of what refers to what. The first call reads every source file again, and more closely. */
export function withGraph<T>(
  workspace: Workspace,
  use: (graph: Graph) => T | Promise<T>,
  options?: IndexOptions,
): Promise<T> {
  const index = openIndex(workspace);
  return index.withGraph(use, options).finally(() => index.close());
}

/** An index that stays open. Each call still catches up with the tree, and keeps what has not changed. Calls take turns. */
export interface OpenIndex {
  withView<T>(use: (view: IndexView) => T | Promise<T>, options?: IndexOptions): Promise<T>;
  withGraph<T>(use: (graph: Graph) => T | Promise<T>, options?: IndexOptions): Promise<T>;
  /** Resolves once the calls before it have ended. */
  close(): Promise<void>;
}

/** What was made of one state of the index. */
interface Made extends Opened {
  readonly config: Config;
  readonly view: IndexView;
  graph?: Graph;
}

export function openIndex(workspace: Workspace): OpenIndex {
  let session: Session | undefined;
  let made: Made | undefined;
  const inTurn = takingTurns();

  async function run<T>(needsUses: boolean, options: IndexOptions, use: (made: Made) => T | Promise<T>): Promise<T> {
    const config = options.config ?? (await loadConfig(workspace)).config;
    const path = join(ensureDataFolder(workspace, "index"), "index.db");
    session ??= new Session(path);
    for (let attempt = 1; ; attempt++) {
      try {
        const opened = await session.open(() => observe(workspace, config, options), { ...options, needsUses });
        const isSame =
          made?.db === opened.db &&
          made.state === opened.state &&
          JSON.stringify(made.config) === JSON.stringify(config);
        if (!made || !isSame)
          made = { ...opened, config, view: createView(opened.db, opened.seen, opened.state, config) };
        return await use(made);
      } catch (error) {
        if (!isDamage(error) || attempt === 3) throw explain(error, path);
        options.onProgress?.({ kind: "rebuilding", reason: (error as Error).message });
        session.condemn();
      } finally {
        session.rest();
      }
    }
  }

  return {
    withView: (use, options = {}) => inTurn(() => run(false, options, ({ view }) => use(view))),
    withGraph: (use, options = {}) =>
      inTurn(() =>
        run(true, options, async (own) => {
          own.graph ??= await (await import("./graph/open.js")).openGraph(own, own.view);
          return use(own.graph);
        }),
      ),
    close: () => inTurn(() => session?.close()),
  };
}

function explain(error: unknown, path: string): unknown {
  if (!sqliteCode(error) && !isDamage(error)) return error;
  return new SurefootError("INDEX_UNAVAILABLE", `Cannot use the index at ${path}: ${(error as Error).message}.`, {
    hint: "Check that its disk has room and can be written to, or name another folder with --data <dir>.",
    cause: error,
  });
}
