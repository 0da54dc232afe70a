import { redactSecrets, SurefootError } from "@surefoot/common";
import type { Task } from "@surefoot/tasks";
import { type Config, ObjectStore } from "@surefoot/workspace";
import * as z from "zod/mini";
import { employ, type Post } from "./employ.js";
import type { Review, Shift } from "./outcome.js";
import { objectWith, reviewPrompt } from "./prompts.js";
import type { Worker, WorkerChoice } from "./workers.js";

const OPINION = z.object({
  approves: z.boolean(),
  summary: z._default(z.string(), ""),
  concerns: z._default(z.array(z.string()), []),
});

/** `authors` are all the sessions that worked on the change. */
export async function review(
  post: Post,
  task: Task,
  tree: string,
  reviewer: Worker,
  authors: readonly Shift[],
): Promise<Review> {
  const patch = redactSecrets((await new ObjectStore(post.books.workspace).patch(task.base.tree, tree)).toString());
  const over = await post.budget.reached();
  const shift = over ? undefined : await employ(post, reviewer, { prompt: reviewPrompt(task, patch), access: "read" });
  const { model = null, vendor = null, ending = "over-budget", message = over?.message, said = "" } = shift ?? {};
  const opinion = ending === "finished" ? OPINION.safeParse(objectWith("approves", said)).data : undefined;
  const why =
    ending === "finished" ? "Its answer was not in the form that was asked for." : `It ended as ${ending}. ${message}`;
  return {
    ...{ agent: reviewer.name, model, vendor, tree },
    fallback: !vendor || authors.some((author) => !author.vendor || author.vendor === vendor),
    ...(opinion ?? { approves: null, summary: why.trim(), concerns: [] }),
  };
}

/** A policy asks that a review was had. What the reviewer thought is for a person to weigh. */
export function satisfies({ approves, fallback }: Review, policy: Config["run"]["review"]): boolean {
  return approves !== null && (policy !== "other-vendor" || !fallback);
}

/** Throws `REVIEW_REQUIRED` before any work is paid for. */
export function checkReviewer(policy: Config["run"]["review"], reviewer: WorkerChoice | null | undefined): void {
  if (policy === "none" || reviewer) return;
  throw new SurefootError("REVIEW_REQUIRED", `The config asks for a review (run.review: ${policy}).`, {
    hint: "Name a reviewer with --review <agent>.",
  });
}
