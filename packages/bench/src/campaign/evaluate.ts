// The truth about a change. It shares the sandbox with Surefoot's verdict, and none of its judgment.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { redactSecrets, SurefootError } from "@surefoot/common";
import { roleOf } from "@surefoot/indexer/internal";
import { withSandbox } from "@surefoot/sandbox";
import { git } from "@surefoot/workspace";
import { checkOut, withHiddenScratch } from "./checkout.js";
import type { Suite } from "./suite.js";
import type { CampaignTask } from "./tasks.js";

const TEST_FILE = /(^|[._-])(tests?|specs?)[._-]|^Test|(Tests?|Spec)\./;
const NOT_CODE = /\.(snap|json|ya?ml|txt|md|html|out|golden)$/;

export interface Exam extends Pick<CampaignTask, "commit" | "tests"> {
  readonly evaluator: Suite["evaluator"];
}

export interface Grade {
  readonly passed: boolean;
  /** The end of what the tests printed. */
  readonly output: string;
}

/**
 * Runs the hidden tests on a change, in a checkout that no worker has had. Whatever the change does to tests is
 * dropped. Throws if the tests could not be run at all.
 */
export function grade(
  { commit, tests, evaluator }: Exam,
  patch: Uint8Array,
  source: string,
  data: string,
  signal?: AbortSignal,
): Promise<Grade> {
  return withHiddenScratch(data, async (scratch) => {
    const root = join(scratch, "project");
    await checkOut(source, commit, root, evaluator.install, signal);
    const [program = ""] = evaluator.test;
    const isOwnProgram = program.includes("/") && existsSync(join(root, program));
    const hidden = await lay(root, patch, Buffer.from(tests, "base64"));
    const argv = expand(
      evaluator.test,
      hidden.filter((path) => existsSync(join(root, path))),
    );
    const limits = { timeoutMs: evaluator.timeoutSeconds * 1000 };
    const { ended, status, output } = await withSandbox({ folder: root, limits }, (sandbox) =>
      sandbox.run(argv, { signal }),
    );
    if (ended === "missing" && isOwnProgram) return { passed: false, output: `The change removes ${program}.` };
    if (ended === "missing" || ended === "lost")
      throw new SurefootError(
        "COMMAND_FAILED",
        `The evaluator could not run ${argv[0]}: ${ended === "lost" ? "its sandbox died" : "there is no such program"}.`,
        {
          hint: "Check evaluator.test and evaluator.install in the suite.",
        },
      );
    return {
      passed: status === 0 && output.includes(evaluator.expectOutput ?? ""),
      output: ended === "exited" ? redactSecrets(output.slice(-4000)).slice(-1000) : `It passed the limit on ${ended}.`,
    };
  });
}

/** Puts the change and then the hidden tests over the checkout, and gives the hidden tests' paths. */
async function lay(root: string, patch: Uint8Array, tests: Uint8Array): Promise<string[]> {
  const run = async (args: string[], input?: string | Uint8Array): Promise<string> =>
    (await git(root, ["--literal-pathspecs", ...args], { input })).toString();
  const stage = async (change: Uint8Array): Promise<string[]> => {
    await run(["read-tree", "HEAD"]);
    if (change.length > 0) await run(["apply", "--cached", "--whitespace=nowarn"], change);
    return (await run(["diff-index", "--cached", "--name-only", "-z", "HEAD"])).split("\0").filter(Boolean);
  };
  const hidden = await stage(tests);
  const exam = (await run(["write-tree"])).trim();
  const overruled = [...hidden, ...(await stage(patch)).filter((path) => roleOf(path) === "test")];
  await run(["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul", exam], overruled.join("\0"));
  const tree = (await run(["write-tree"])).trim();
  await run(["read-tree", "HEAD"]);
  await run(["read-tree", "--reset", "-u", tree]);
  return hidden;
}

/** `{tests}` becomes the files of hidden tests, less their helpers and data where those can be told. */
function expand(argv: readonly string[], hidden: readonly string[]): string[] {
  const code = hidden.filter((path) => !NOT_CODE.test(path));
  const named = code.filter((path) => TEST_FILE.test(posix.basename(path)));
  const files = (named.length > 0 ? named : code).map((path) => `./${path}`);
  const words: Record<string, string[]> = { "{tests}": files, "{testFolders}": [...new Set(files.map(posix.dirname))] };
  return argv.flatMap((word) => (Object.hasOwn(words, word) ? (words[word] ?? []) : word));
}

/** Why a task cannot tell a fix from none, or `null` if its tests fail before the real fix and pass after it. */
export async function whyInadmissible(
  task: CampaignTask,
  evaluator: Suite["evaluator"],
  data: string,
  signal?: AbortSignal,
): Promise<string | null> {
  const { repository, fix, tests } = task;
  if (!fix || !tests) return `Its fix changes ${tests ? "only tests" : "no test"}.`;
  const gradeOf = (patch: string) =>
    grade({ ...task, evaluator }, Buffer.from(patch, "base64"), repository, data, signal);
  try {
    const after = await gradeOf(fix);
    if (!after.passed) return `Its hidden tests fail after the real fix: ${after.output.trim().slice(-300)}`;
    return (await gradeOf("")).passed ? "Its hidden tests pass before the real fix." : null;
  } catch (error) {
    if (error instanceof SurefootError && error.message.startsWith("git apply"))
      return `A patch does not apply. ${error.message}`;
    throw error;
  }
}
