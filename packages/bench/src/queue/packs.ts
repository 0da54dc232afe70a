// Repositories travel through Redis as git packs, so that workers need no shared disk.
import { randomUUID } from "node:crypto";
import {
  createReadStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { digest } from "@surefoot/contract/internal";
import { git, openWorkspace } from "@surefoot/workspace";
import type { Redis } from "ioredis";
import { findClone } from "../tasks/clones.js";
import type { Source } from "./queue.js";
import { execute, KEPT_SECONDS, KEYS, type Parcel } from "./redis.js";

/** For all of a batch's repositories together. Redis holds them in memory. */
const MAX_PACKED_BYTES = 512 * 2 ** 20;
const PIECE_BYTES = 4 * 2 ** 20;
/** How long a request for a pack stands, and a refusal. */
const ASKED_MS = 5000;

type Sent = NonNullable<Parcel["source"]>;

/** The sender's side. A repository is packed only when a worker asks, since workers may have their own clones. */
export class Packs {
  readonly #sent = new Map<Source, Sent>();
  /** By the pack's name. `null` for one that cannot be sent. */
  readonly #files = new Map<string, string | null>();
  #room = MAX_PACKED_BYTES;

  constructor(
    private readonly redis: Redis,
    private readonly batch: string,
  ) {}

  async add(source: Source): Promise<void> {
    const { folder, ...names } = source;
    const commits = [...new Set(source.commits)].sort();
    const shallowFile = join((await openWorkspace(folder)).git?.commonDir ?? folder, "shallow");
    const shallow = existsSync(shallowFile) ? readFileSync(shallowFile, "utf8") : "";
    // One commit is enough to know a clone by.
    this.#sent.set(source, { ...names, commits: commits.slice(0, 1), shallow, pack: digest([commits, shallow]) });
  }

  /** What a worker is told of a source that was added. */
  describe(source: Source | null): Sent | null {
    return (source && this.#sent.get(source)) ?? null;
  }

  /** Uploads or refuses each pack that a worker is waiting for. */
  async supply(scratch: string): Promise<void> {
    for (const [source, { pack }] of this.#sent) {
      if (!(await this.redis.exists(KEYS.asked(this.batch, pack)))) continue;
      if (!this.#files.has(pack)) this.#files.set(pack, await this.#pack(source, scratch));
      const file = this.#files.get(pack);
      await (file
        ? upload(this.redis, pack, file)
        : this.redis.set(KEYS.refused(this.batch, pack), "", "PX", ASKED_MS));
    }
  }

  /** Takes what was uploaded out of Redis. */
  async withdraw(): Promise<void> {
    for (const name of this.#files.keys()) await this.redis.del(KEYS.pack(name));
  }

  /** The commits and all before them. There is no file if it has no room, or the clone lacks objects. */
  async #pack({ folder, commits }: Source, scratch: string): Promise<string | null> {
    const args = ["pack-objects", "--quiet", "--revs", "--delta-base-offset", join(scratch, "source")];
    const name = (await git(folder, args, { input: `${commits.join("\n")}\n`, accept: [0, 128] })).toString().trim();
    const file = join(scratch, `source-${name}.pack`);
    const bytes = name ? statSync(file).size : Infinity;
    if (bytes > this.#room) return null;
    this.#room -= bytes;
    return file;
  }
}

/** Unless Redis has it. It appears whole or not at all. */
async function upload(redis: Redis, name: string, file: string): Promise<void> {
  if (await redis.exists(KEYS.pack(name))) return;
  const draft = KEYS.pack(randomUUID());
  let pieces = 0;
  for await (const piece of createReadStream(file, { highWaterMark: PIECE_BYTES })) {
    const [length] = await execute(redis.multi().rpush(draft, piece).expire(draft, KEPT_SECONDS));
    // Redis has lost the start, or has had a piece twice. The next look sends it anew.
    if (length !== ++pieces) return void (await redis.del(draft));
  }
  await redis.multi().rename(draft, KEYS.pack(name)).exec();
}

/**
 * A worker's own clone or else its copy of the pack. While Redis does not have that, it asks for it and gives
 * `undefined`. Throws `NO_CLONE`.
 */
export async function folderFor(
  redis: Redis,
  batch: string,
  source: Sent,
  { data, repos }: { data: string; repos?: string },
): Promise<string | undefined> {
  const own = repos && findClone(source, repos);
  const has = async (folder: string) =>
    (await git(folder, ["cat-file", "--batch-check"], { input: `${source.commits[0]}\n` })).includes(" commit ");
  if (own && (await has(own))) return own;
  if (!/^[\da-f]{64}$/.test(source.pack) || (await redis.exists(KEYS.refused(batch, source.pack))))
    throw new SurefootError(
      "NO_CLONE",
      `This worker has no clone of ${source.repo}, and the sender's is too large to send, or is a partial clone.`,
      { hint: "Clone it on the worker's machine, and start the worker with --repos." },
    );
  const cache = join(data, "bench/sources");
  const folder = join(cache, source.pack);
  if (existsSync(folder)) return folder;
  const pieces = await redis.lrangeBuffer(KEYS.pack(source.pack), 0, -1);
  if (pieces.length === 0) return void (await redis.set(KEYS.asked(batch, source.pack), "", "PX", ASKED_MS));
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}-`);
  try {
    await git(draft, [
      "init",
      "--quiet",
      "--bare",
      `--object-format=${source.commits[0]?.length === 64 ? "sha256" : "sha1"}`,
    ]);
    if (source.shallow) writeFileSync(join(draft, "shallow"), source.shallow);
    await git(draft, ["index-pack", "--stdin"], { input: Buffer.concat(pieces) });
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
