import { redactSecrets } from "@surefoot/common";
import { roleOf } from "@surefoot/indexer/internal";
import { secretsAmong, suspectsIn } from "../facts/secrets.js";
import { Source } from "../facts/source.js";
import type { Draft } from "../finding.js";
import type { Survey } from "../survey.js";

/** The index never reads a file such as `.env`. One that git does not ignore is read here, and nothing of it is kept. */
export async function secretFiles(survey: Survey): Promise<Draft[]> {
  const named = survey.view.skipped.flatMap(({ path, reason }) =>
    reason === "secret" && /source|data/.test(roleOf(path)) ? path : [],
  );
  const drafts: Draft[] = [];
  for (const [path, whole] of await survey.read(named)) {
    const text = whole.replaceAll("\r\n", "\n");
    const spots = await secretsAmong(suspectsIn(new Source({ path, language: "text", role: "data" }, text)), path);
    const redacted = /(^|\/)\.env(\.(local|prod\w*|stag\w*))?$/.test(path) ? redactSecrets(text).split("\n") : [];
    const line = redacted.findIndex((one) => one.includes("[redacted]")) + 1;
    const named =
      line > 0
        ? [
            {
              rule: "secret",
              line,
              message: "This settings file gives a secret's value, and git does not ignore it.",
              anchor: "",
            },
          ]
        : [];
    drafts.push(...(spots.length > 0 ? spots : named).map((spot) => ({ ...spot, path })));
  }
  return drafts;
}
