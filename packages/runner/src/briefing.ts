import { briefJudgeOf, briefWithNotes, notesOf, rerankerOf } from "@surefoot/hooks/brief";
import { createBrief } from "@surefoot/ranker";
import type { Post } from "./employ.js";
import { packetOf } from "./models/profile.js";
import type { Worker } from "./workers.js";

/** Empty if nothing matches. For a model with a profile it takes at most a quarter of the packet. */
export async function briefFor(
  { books, config, host, index, without }: Post,
  worker: Worker,
  text: string,
): Promise<string> {
  if (without?.includes("brief")) return "";
  const { workspace } = books;
  const budget = Math.max(200, Math.min(config.brief.budget, Math.floor(packetOf(host.data, worker) / 4)));
  const around = {
    root: workspace.root,
    notes: await notesOf(workspace),
    config,
    judge: briefJudgeOf(workspace, config, text, host.env),
  };
  const brief = await index((view) =>
    briefWithNotes(
      (left, signals) => createBrief(view, text, { budget: left, signals, reranker: rerankerOf(workspace) }),
      { budget },
      around,
    ),
  );
  return brief.confidence === "none" ? "" : brief.text;
}
