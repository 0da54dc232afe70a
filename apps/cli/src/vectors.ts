import { existsSync } from "node:fs";
import { SurefootError } from "@surefoot/common";
import { type VectorChoice, vectorsOf } from "@surefoot/hooks/brief";
import type { Vectors } from "@surefoot/vectors";
import type { Workspace } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { givenPath } from "./input.js";

/** The choice that some flags make. It is `undefined` if they name neither a model nor an endpoint. */
export function choiceOf(context: Context, { model, endpoint }: VectorChoice): VectorChoice | undefined {
  if (endpoint === undefined)
    return model === undefined
      ? undefined
      : { model: existsSync(givenPath(context, model)) ? givenPath(context, model) : model };
  const url = URL.parse(endpoint);
  if (model && url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search)
    return { model, endpoint };
  throw new SurefootError("BAD_USAGE", "--endpoint needs a plain http or https URL, and --model.", {
    hint: "For example: --endpoint http://localhost:11434/v1 --model nomic-embed-text. A key goes in SUREFOOT_EMBEDDINGS_KEY.",
  });
}

/** Loads the optional package, which may then fetch its model. Throws `VECTORS_MISSING`. */
export async function loadVectors(): Promise<(workspace: Workspace, choice: VectorChoice) => Vectors> {
  const { openVectors } = await import("@surefoot/vectors").catch((cause) => {
    throw new SurefootError("VECTORS_MISSING", "Vectors need the package @surefoot/vectors, which is not installed.", {
      hint: "In a clone of Surefoot, run `npm start` and then `npm install -g --ignore-scripts ./packages/vectors`. It takes about 700 MB.",
      cause,
    });
  });
  return (workspace, choice) => openVectors({ ...vectorsOf(workspace, choice).options, download: true });
}
