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
export const MAX_PACKED_BYTES = 512 * 2 ** 20;
const PIECE_BYTES = 4 * 2 ** 20;

type Sent = NonNullable<Parcel["source"]>;

export interface Pack {
  readonly sent: Sent;
  readonly file: string | null;
  readonly bytes: number;
}

/** The commits and all before them, in `scratch`. There is no file if it is over `room`, or the clone lacks objects. */
export async function pack({ folder, ...source }: Source, scratch: string, room: number): Promise<Pack> {
  const commits = [...new Set(source.commits)].sort();
  const shallowFile = join((await openWorkspace(folder)).git?.commonDir ?? folder, "shallow");
  const shallow = existsSync(shallowFile) ? readFileSync(shallowFile, "utf8") : "";
  const args = ["pack-objects", "--quiet", "--revs", "--delta-base-offset", join(scratch, "source")];
  const name =
    room > 0 && (await git(folder, args, { input: `${commits.join("\n")}\n`, accept: [0, 128] })).toString().trim();
  const file = name && join(scratch, `source-${name}.pack`);
  const bytes = file ? statSync(file).size : 0;
  const fits = Boolean(file) && bytes <= room;
  // One commit is enough to know a clone by.
  const sent = { ...source, commits: commits.slice(0, 1), shallow, pack: fits ? digest([commits, shallow]) : null };
  return { sent, file: fits ? file || null : null, bytes };
}

/** Unless Redis has it. It appears whole or not at all. */
export async function upload(redis: Redis, { sent, file }: Pack): Promise<void> {
  if (!sent.pack || !file || (await redis.exists(KEYS.pack(sent.pack)))) return;
  const draft = KEYS.pack(randomUUID());
  let pieces = 0;
  for await (const piece of createReadStream(file, { highWaterMark: PIECE_BYTES })) {
    const [length] = await execute(redis.multi().rpush(draft, piece).expire(draft, KEPT_SECONDS));
    // Redis has lost the start, or has had a piece twice. The next look sends it anew.
    if (length !== ++pieces) return void (await redis.del(draft));
  }
  await redis.multi().rename(draft, KEYS.pack(sent.pack)).exec();
}

/** A worker's own clone or else its copy of the pack. `undefined` while Redis does not have that. Throws `NO_CLONE`. */
export async function folderFor(
  redis: Redis,
  source: Sent,
  { data, repos }: { data: string; repos?: string },
): Promise<string | undefined> {
  const own = repos && findClone(source, repos);
  const has = async (folder: string) =>
    (await git(folder, ["cat-file", "--batch-check"], { input: `${source.commits[0]}\n` })).includes(" commit ");
  if (own && (await has(own))) return own;
  if (!source.pack || !/^[\da-f]{64}$/.test(source.pack))
    throw new SurefootError("NO_CLONE", `This worker has no clone of ${source.repo}, and it could not be sent.`, {
      hint: "Clone it on the worker's machine, and start the worker with --repos.",
    });
  const [cache, key] = [join(data, "bench/sources"), KEYS.pack(source.pack)];
  const folder = join(cache, source.pack);
  if (existsSync(folder)) return folder;
  const pieces = await redis.lrangeBuffer(key, 0, -1);
  if (pieces.length === 0) return undefined;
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
