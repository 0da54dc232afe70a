import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digest } from "@surefoot/contract/internal";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import type { Redis } from "ioredis";
import type { Reply } from "./queue.js";
import { execute, KEPT_SECONDS, KEYS, type Parcel } from "./redis.js";

type Address = Pick<Parcel, "batch" | "id">;

interface Letter extends Address {
  readonly reply: Reply;
  readonly at: number;
}

const nameOf = ({ batch, id }: Address): string => `${digest([batch, id])}.json`;

/** A worker's replies, kept on its disk until the sender has stored them. They outlast a restart of either, or of Redis. */
export class Outbox {
  readonly #letters = new Map<string, Letter>();

  constructor(
    private readonly redis: Redis,
    private readonly folder: string,
  ) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(folder).filter((one) => one.endsWith(".json"))) {
      try {
        this.#letters.set(name, JSON.parse(readFileSync(join(folder, name), "utf8")));
      } catch {
        // Another worker has just removed it, or a power cut has torn it. Its job is then done again.
      }
    }
  }

  has(address: Address): boolean {
    return this.#letters.has(nameOf(address));
  }

  async send({ batch, id }: Address, reply: Reply): Promise<void> {
    const letter = { batch, id, reply, at: Date.now() };
    const path = join(this.folder, nameOf(letter));
    writeWhole(path, JSON.stringify(letter));
    this.#letters.set(nameOf(letter), letter);
    await this.#post(letter);
  }

  /** Forgets what has been stored, and sends again what Redis has lost. */
  async tidy(): Promise<void> {
    const [letters, look] = [[...this.#letters], this.redis.multi()];
    for (const [, { batch, id }] of letters) look.sismember(KEYS.stored(batch), id).hexists(KEYS.replies(batch), id);
    const found = await execute(look);
    for (const [at, [name, letter]] of letters.entries()) {
      if (found[2 * at] || Date.now() - letter.at > KEPT_SECONDS * 1000) {
        this.#letters.delete(name);
        rmSync(join(this.folder, name), { force: true });
      } else if (!found[2 * at + 1]) await this.#post(letter);
    }
  }

  async #post({ batch, id, reply }: Letter): Promise<void> {
    const key = KEYS.replies(batch);
    await execute(this.redis.multi().hsetnx(key, id, JSON.stringify(reply)).expire(key, KEPT_SECONDS));
  }
}
