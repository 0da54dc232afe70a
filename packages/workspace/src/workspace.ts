import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { defaultDataFolder } from "./data-folder.js";
import { git } from "./git.js";
import { repositoryId } from "./identity.js";

export interface WorkspaceOptions {
  /** Where Surefoot keeps its data for all repositories. Default: the platform's data folder. */
  data?: string;
}

/** One checkout of a repository, or a plain folder. */
export interface Workspace {
  /** The real, absolute path of the top folder. */
  readonly root: string;
  /** `null` in a folder with no git. */
  readonly git: {
    /** The git directory that all worktrees share. */
    readonly commonDir: string;
    readonly objectFormat: "sha1" | "sha256";
    /** A bare repository has commits to read, but no working tree. */
    readonly bare: boolean;
  } | null;
  /** The same for every worktree and after a move, and different for each clone. */
  readonly id: string;
  /** This repository's own folder inside the data folder. It may not exist yet. */
  readonly dataFolder: string;
}

type Location = Pick<Workspace, "root" | "git">;

/** Finds the repository that holds `folder`. Refuses the home folder and the file system's root. */
export async function openWorkspace(folder: string, options: WorkspaceOptions = {}): Promise<Workspace> {
  const start = realFolder(folder);
  const found = await findRepository(start);
  // A repository of dotfiles at the home folder does not own every project below it, nor any one a folder that it ignores.
  const location =
    found && !isTooWide(found.root) && !(await isIgnoredIn(found, start)) ? found : { root: start, git: null };
  if (isTooWide(location.root)) {
    const what = dirname(start) === start ? "the root of the file system" : "your home folder";
    throw new SurefootError("NOT_A_PROJECT", `${start} is ${what}: indexing it would read all your private files.`, {
      hint: "Run Surefoot inside a project, or name one with -C <dir>.",
    });
  }
  const id = await repositoryId(location.root, location.git?.commonDir);
  return { ...location, id, dataFolder: resolve(options.data ?? defaultDataFolder(), "repositories", id) };
}

function realFolder(folder: string): string {
  const hint = "Name a folder that exists and that you can read.";
  try {
    if (statSync(folder).isDirectory()) return realpathSync.native(folder);
  } catch (cause) {
    throw new SurefootError("NO_SUCH_FOLDER", `Cannot open the folder ${folder}.`, { hint, cause });
  }
  throw new SurefootError("NO_SUCH_FOLDER", `${folder} is not a folder.`, { hint });
}

async function findRepository(start: string): Promise<Location | null> {
  const questions = ["--is-inside-work-tree", "--show-object-format", "--git-common-dir", "--show-cdup"];
  try {
    const answers = (await git(start, ["rev-parse", ...questions])).toString().split("\n");
    const [inWorkTree, format, commonDir = "", up = ""] = answers;
    const objectFormat = format === "sha256" ? "sha256" : "sha1";
    return {
      root: resolve(start, up),
      git: { commonDir: resolve(start, commonDir), objectFormat, bare: inWorkTree !== "true" },
    };
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    if (error.code === "GIT_MISSING" ? !underGit(start) : error.message.includes("not a git repository (or any")) {
      return null;
    }
    throw error;
  }
}

async function isIgnoredIn({ root, git: own }: Location, folder: string): Promise<boolean> {
  if (folder === root || own?.bare) return false;
  const ignored = await git(root, ["check-ignore", "--", folder], { accept: [0, 1] });
  return ignored.length > 0;
}

function underGit(folder: string): boolean {
  return existsSync(join(folder, ".git")) || (dirname(folder) !== folder && underGit(dirname(folder)));
}

function isTooWide(folder: string): boolean {
  const home = homedir();
  return dirname(folder) === folder || (existsSync(home) && folder === realpathSync.native(home));
}
