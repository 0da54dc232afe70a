// A scripted model with differences planted between a campaign's arms, for seeing that its report finds them.
import { execFileSync } from "node:child_process";
import { RECIPES } from "./recipes.mjs";

/**
 * `tasks` are from a repository's history. Given a brief, the model makes the real fix at once, but for the first task.
 * Without one it makes four searches first, and fixes only the first two. Where it does not fix, it adds a note, and
 * says that it is done.
 */
export function planted(agent, repository, tasks) {
  const { shell } = RECIPES[agent];
  const searches = ["ls", "git log --oneline -3", "git ls-files | head", "git status --short"].map(shell);
  const scripts = tasks.flatMap(({ id, title }, at) => {
    const patch = execFileSync("git", ["diff", "--binary", `${id}^`, id, "--", ".", ":!*test*"], { cwd: repository });
    const [fix, note] = [
      shell(`echo ${patch.toString("base64")} | base64 -d | git apply`),
      shell("echo Looked. > NOTES.md"),
    ];
    const task = `# Task: ${title.slice(0, 200)}`;
    return [
      { when: [task, "Confidence: "], steps: [at === 0 ? note : fix] },
      { when: [task], steps: [...searches, at < 2 ? fix : note] },
    ];
  });
  return { scripts };
}
