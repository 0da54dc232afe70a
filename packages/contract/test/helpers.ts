import { tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { decide, examine, planVerification } from "../src/index.js";

/** A repository of these files, and ways to verify its working tree. */
export function project(files, data = tempFolder().root) {
  const repo = tempRepo(files);
  const workspace = () => openWorkspace(repo.root, { data });
  return Object.assign(repo, {
    data,
    plan: async (options?) => planVerification(await workspace(), options),
    /** `rules` are those of the findings that are not notes, and `ran` says what had to be run. */
    async verify(options = {}) {
      const ran = [];
      const seen = await examine(await workspace(), {
        onProgress: ({ check, on }) => ran.push(`${check} on ${on}`),
        ...options,
      });
      const rules = [
        ...new Set(seen.findings.filter(({ severity }) => severity !== "note").map(({ rule }) => rule)),
      ].sort();
      const said = seen.findings.map(({ rule, message, hint }) => `${rule}: ${message} ${hint}`).join("\n");
      return { ...seen, verdict: decide(seen), rules, said, ran, tests: seen.checks.find(({ tests }) => tests)?.tests };
    },
  });
}

export const withScripts = (scripts, more = {}) => ({
  "package.json": JSON.stringify({ type: "module", scripts, ...more }, null, 2),
});

export const configured = (config) => ({ ".surefoot/config.yaml": JSON.stringify(config) });
