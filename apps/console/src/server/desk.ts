import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { savedStamp } from "@surefoot/bench/internal";
import { SurefootError } from "@surefoot/common";
import { takingTurns } from "@surefoot/common/internal";
import { type Finder, openFinder } from "@surefoot/ranker/finder";
import { activityStamp, Board, type Chain, chainKeeper } from "@surefoot/runner/board";
import { openBooks } from "@surefoot/tasks";
import { Piscina } from "piscina";
import type { Place, Request, Response, SLOW } from "./slow.js";

type Slow = typeof SLOW;

/** What the server keeps open. A journal that is removed or replaced is opened again. */
export class Desk {
  #open: { board: Board; file: string | undefined } | undefined;
  readonly #inTurn = takingTurns();
  readonly #kept = chainKeeper();
  #finder: Finder | undefined;
  #pool: Piscina<Request, Response> | undefined;
  /** How often the journal has been opened. */
  #openings = 0;

  constructor(readonly place: Place) {}

  /** Up to date with the journal. */
  board(): Promise<Board> {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Changes when the journal does, when a benchmark is saved, or when `task` has new activity. */
  async version(task?: string): Promise<string> {
    const board = await this.board();
    const { workspace, host } = this.place;
    const activity = task && board.task(task) && activityStamp(workspace, task);
    return [this.#openings, board.version, savedStamp(host.data), activity].join(" ");
  }

  chain(): Promise<Chain> {
    return this.#kept(this.place.workspace, () => this.slow("chain"));
  }

  get finder(): Finder {
    this.#finder ??= openFinder(this.place.workspace);
    return this.#finder;
  }

  async slow<Name extends keyof Slow>(
    name: Name,
    input?: Parameters<Slow[Name]>[1],
  ): Promise<Awaited<ReturnType<Slow[Name]>>> {
    // The path holds from `dist`, and from the CLI's bundle.
    const filename = fileURLToPath(new URL("./console-worker.js", import.meta.url));
    this.#pool ??= new Piscina({
      filename,
      minThreads: 0,
      maxThreads: 3,
      idleTimeout: 60_000,
      atomics: "disabled",
      execArgv: [],
    });
    const { workspace, host } = this.place;
    const response = await this.#pool.run({
      name,
      input,
      place: { workspace, host: { ...host, env: { ...host.env } } },
    });
    if ("value" in response) return response.value as Awaited<ReturnType<Slow[Name]>>;
    throw new SurefootError(response.code, response.message, { hint: response.hint });
  }

  async close(): Promise<void> {
    await Promise.all([
      this.#inTurn(() => this.#open?.board.books.journal.close()),
      this.#pool?.destroy(),
      this.#finder?.close(),
    ]);
  }

  async #catchUp(): Promise<Board> {
    const path = join(this.place.workspace.dataFolder, "journal/journal.db");
    const identify = (): string | undefined => statSync(path, { throwIfNoEntry: false })?.ino.toString();
    const old = this.#open;
    this.#open = undefined;
    if (old && old.file === identify() && (await old.board.catchUp().catch(() => false))) {
      this.#open = old;
      return old.board;
    }
    await old?.board.books.journal.close();
    const board = new Board(await openBooks(this.place.workspace));
    this.#open = { board, file: identify() };
    this.#openings++;
    await board.catchUp();
    return board;
  }
}
