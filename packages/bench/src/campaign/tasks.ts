// A suite's tasks, from its file or its repository's history, each with its real fix and its hidden tests.
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText, SurefootError } from "@surefoot/common";
import { roleOf } from "@surefoot/indexer/internal";
import { git, listCommits, openWorkspace, readCommits, resolveCommit, type Workspace } from "@surefoot/workspace";
import * as z from "zod/mini";
import { fixedFiles, statementOf } from "../tasks/from-history.js";
import { parseTaskLines } from "../tasks/json-lines.js";
import { MAX_TASKS, type Suite } from "./suite.js";

const MAX_FILE_BYTES = 200_000_000;
const MAX_STATEMENT = 20_000;
const COMMITS_A_TASK = 50;
const HINT =
  'Write one task a line: {"id", "statement", "fix"}, or {"id", "statement", "commit", "patch", "testPatch"}.';

export interface CampaignTask {
  readonly id: string;
  /** The root of its repository. */
  readonly repository: string;
  /** Where the work starts. */
  readonly commit: string;
  readonly statement: string;
  /** Patches, in Base64, since the files that they change may be in any encoding. */
  readonly fix: string;
  readonly tests: string;
}

const text = z.string().check(z.trim(), z.minLength(1));
const line = z
  .object({
    id: z.pipe(z.union([text, z.number()]), z.transform(String)),
    statement: text.check(z.maxLength(MAX_STATEMENT)),
    repository: z.optional(text),
    fix: z.optional(text),
    commit: z.optional(text),
    patch: z.optional(z.string()),
    testPatch: z.optional(z.string()),
  })
  .check(z.refine(({ fix, commit, patch, testPatch }) => fix || (commit && patch && testPatch), { path: ["fix"] }));

/**
 * `folder` is the suite's own. From history they come newest first, or are those that `only` names. Throws `BAD_TASKS`
 * or `UNKNOWN_REVISION`.
 */
export async function* tasksOf(
  { tasks }: Suite,
  folder: string,
  only?: readonly string[],
): AsyncGenerator<CampaignTask> {
  const open = (path = tasks.repository): Promise<Workspace> => openWorkspace(resolve(folder, path));
  if (tasks.file) {
    const all: CampaignTask[] = [];
    for (const one of readTaskFile(resolve(folder, tasks.file)))
      all.push(
        await open(one.repository)
          .then((workspace) => fromLine(workspace, one))
          .catch(blaming(one.id)),
      );
    return yield* all;
  }
  const workspace = await open();
  const ids: string[] = [];
  for (const id of only ?? []) ids.push(await resolveCommit(workspace, id).catch(blaming(id)));
  if (!only)
    ids.push(
      ...(await listCommits(workspace, await resolveCommit(workspace, "HEAD"), (tasks.history ?? 0) * COMMITS_A_TASK)),
    );
  for (const commit of await readCommits(workspace, ids)) {
    const {
      id,
      parents: [parent],
      message,
      changes,
    } = commit;
    const statement = statementOf(message).slice(0, MAX_STATEMENT);
    if (parent && fixedFiles(commit).length > 0 && changes.some(({ path }) => roleOf(path) === "test"))
      yield {
        id: id.slice(0, 12),
        repository: workspace.root,
        commit: parent,
        statement,
        ...(await split(workspace, parent, id)),
      };
  }
}

function blaming(id: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof SurefootError
      ? new SurefootError(error.code, `The task ${id}: ${error.message}`, error)
      : error;
  };
}

function readTaskFile(path: string): z.output<typeof line>[] {
  const refuse = (message: string): never => {
    throw new SurefootError("BAD_TASKS", message, { hint: HINT });
  };
  if (!existsSync(path) || !statSync(path).isFile()) refuse(`There is no task file ${path}.`);
  if (statSync(path).size > MAX_FILE_BYTES) refuse(`${path} is over 200 MB.`);
  const lines = parseTaskLines(decodeText(readFileSync(path)), line, HINT);
  if (lines.length > MAX_TASKS) refuse(`${path} has ${lines.length} tasks, and the limit is ${MAX_TASKS}.`);
  const twice = lines.find(({ id }, at) => lines.findIndex((other) => other.id === id) !== at);
  return twice ? refuse(`${path} has two tasks with the id ${twice.id}.`) : lines;
}

async function fromLine(
  workspace: Workspace,
  { id, statement, ...given }: z.output<typeof line>,
): Promise<CampaignTask> {
  const fix = given.fix && (await resolveCommit(workspace, given.fix));
  const commit = await resolveCommit(workspace, given.commit ?? `${fix}^`);
  const encode = (patch = ""): string => Buffer.from(patch.endsWith("\n") ? patch : `${patch}\n`).toString("base64");
  const patches = fix
    ? await split(workspace, commit, fix)
    : { fix: encode(given.patch), tests: encode(given.testPatch) };
  return { id, repository: workspace.root, commit, statement: statement.replaceAll("\r\n", "\n"), ...patches };
}

async function split({ root }: Workspace, from: string, to: string): Promise<Pick<CampaignTask, "fix" | "tests">> {
  const diff = (...args: string[]): Promise<Buffer> =>
    git(root, ["--literal-pathspecs", "-c", "core.quotePath=false", "diff-tree", "-r", "--no-renames", ...args]);
  const paths = (await diff("--name-only", "-z", from, to)).toString().split("\0").filter(Boolean);
  const patchOf = async (isTest: boolean): Promise<string> => {
    const own = paths.filter((path) => (roleOf(path) === "test") === isTest);
    return own.length > 0
      ? (await diff("-p", "--binary", "--full-index", from, to, "--", ...own)).toString("base64")
      : "";
  };
  return { fix: await patchOf(false), tests: await patchOf(true) };
}
