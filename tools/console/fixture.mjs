// A made-up repository with a long past, for working on the console and for measuring it. The same seed gives the same one.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { openJournal } from "../../packages/journal/dist/index.js";
import { journalPath, withBooks } from "../../packages/tasks/dist/index.js";
import { defaultDataFolder, openWorkspace } from "../../packages/workspace/dist/index.js";
import { CONFIG, FILES } from "./shop.mjs";
import { Story } from "./story.mjs";

const MARK = "surefoot-fixture";

const real = (path) => (existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path)));
export const placesIn = (folder) => ({
  repo: join(folder, "shop"),
  data: join(folder, "data"),
  home: join(folder, "home"),
});

/** It empties the folder first, so it takes only one that is new, empty or its own. */
function claim(folder) {
  const overlaps = (other) => `${folder}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${folder}/`);
  const data = [defaultDataFolder(), process.env.SUREFOOT_DATA]
    .filter(Boolean)
    .map((path) => real(resolve(path)))
    .find(overlaps);
  if (data) throw new Error(`${folder} overlaps the real data folder ${data}. Name another.`);
  if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, MARK)))
    throw new Error(`${folder} holds something other than a fixture. Name a new folder.`);
  rmSync(folder, { recursive: true, force: true });
  write(folder, { [MARK]: "" });
}

function write(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** An event is an entry of the journal, or a line of a run's log. Times end at `now`. Gives what it made. */
export async function makeFixture(given, { tasks = 1200, events = 400_000, seed = 1, now = Date.now() } = {}) {
  const folder = real(resolve(given));
  claim(folder);
  const { repo, data, home } = placesIn(folder);
  write(repo, { ...FILES, ".surefoot/config.yaml": CONFIG });
  const env = {
    ...process.env,
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_AUTHOR_DATE: "2026-01-01T00:00Z",
    GIT_COMMITTER_DATE: "2026-01-01T00:00Z",
  };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Fixture", "-c", "user.email=fixture@localhost", ...args], { cwd: repo, env });
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--all");
  git("commit", "--quiet", "--message=Start the shop");

  const workspace = await openWorkspace(repo, { data });
  const clock = { time: now };
  const journal = await openJournal(journalPath(workspace), { now: () => new Date(clock.time) });
  let made = 0;
  await withBooks(workspace, async (books) => {
    const story = await Story.begin({ ...books, journal }, clock, seed);
    for (let left = tasks; left > 0; left--) {
      const share = Math.round((events - made) / left);
      const told = await story.tell({
        number: tasks + 1 - left,
        age: left - 1,
        endsAt: now - (left - 1) * 35 * 60_000,
        events: share,
      });
      made += told.events;
      write(home, told.transcript);
    }
  });
  await journal.close();
  writeFileSync(join(folder, MARK), new Date(now).toDateString());
  return { ...placesIn(folder), tasks, events: made };
}

export const isFresh = (folder) =>
  existsSync(join(folder, MARK)) && readFileSync(join(folder, MARK), "utf8") === new Date().toDateString();
