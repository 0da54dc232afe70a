import { withIndex } from "@surefoot/indexer";
import { verifyChange, withBooks } from "@surefoot/tasks";
import { openWorkspace } from "@surefoot/workspace";
import type { Host } from "../scene.js";
import { compilePlace } from "../state/compile.js";
import { Conversation } from "../state/conversation.js";
import { logFailure } from "../state/failures.js";
import type { Job } from "./background.js";
import { offerMap } from "./map.js";
import { notVerified, verdictLine, verdictText } from "./verdicts.js";

/** Does the job that `startJob` put in the environment. */
export async function runJob({ data, env }: Host): Promise<void> {
  const job: Job = JSON.parse(env.SUREFOOT_JOB ?? "");
  const onFailure = (error: unknown): void => logFailure(data, { agent: job.agent, top: job.root }, error);
  const conversation = new Conversation(job.spool, job.agent, onFailure);
  try {
    const workspace = await openWorkspace(job.root, { data });
    if (job.kind === "verify") {
      const result = await withBooks(workspace, (books) => verifyChange(books, { base: job.base }));
      const { verdict } = result;
      // So that the next tool call does not have to.
      await compilePlace(data, job.root, onFailure, workspace).catch(onFailure);
      conversation.add({
        kind: "verdict",
        tree: job.tree,
        verdict,
        text: verdictText(result, workspace),
        line: verdictLine(result),
      });
    } else if (job.prompt === null) await withIndex(workspace, () => {});
    else await offerMap(await compilePlace(data, job.root, onFailure, workspace), conversation, job.prompt);
  } catch (error) {
    onFailure(error);
    if (job.kind === "verify")
      conversation.add({
        kind: "verdict",
        tree: job.tree,
        verdict: null,
        text: notVerified(error),
        line: notVerified(error),
      });
  }
}
