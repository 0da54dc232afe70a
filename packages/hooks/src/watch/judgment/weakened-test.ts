import { isSecretPath, redactSecrets } from "@surefoot/common";
import type { Books, Verification } from "@surefoot/tasks";
import { loadConfig } from "@surefoot/workspace";
import { lineMatcher } from "@surefoot/workspace/internal/patterns";
import type { Host } from "../../scene.js";
import { askAt } from "./ask.js";

const ABOUT_TESTS = /^(assertion-weakened|exam-edited|test-removed|test-skipped|snapshot-rewritten)$/;
const MAX_FINDINGS = 20;

/** For the person at a gate: its findings about tests, the likeliest to be a weakening first. The verdict is already signed. */
export async function weighTests(
  { workspace, journal }: Books,
  env: Host["env"],
  { gate, findings: all, patch }: Verification,
): Promise<{ message: string; probability: number }[]> {
  const findings = all.filter(({ rule }) => ABOUT_TESTS.test(rule)).slice(0, MAX_FINDINGS);
  const { config } = (await loadConfig(workspace).catch(() => undefined)) ?? {};
  if (!gate || !config || findings.length === 0) return [];
  const isSecret = lineMatcher(config.guard.secrets);
  const files = Buffer.from((await journal.attachment(patch)) ?? [])
    .toString()
    .split(/^(?=diff --git )/m)
    .flatMap((file) => {
      // A path that git has quoted is not read here, so its file is left out too.
      const path = /^diff --git a\/(.+) b\/\1\n/.exec(file)?.[1];
      if (!path || isSecretPath(path) || isSecret(path)) return [];
      const signs = file.split("\n").map((line) => /^[+-]/.exec(line)?.[0] ?? "");
      return redactSecrets(file.replace(/^[+-]/gm, ""), path)
        .split("\n")
        .map((line, at) => signs[at] + line)
        .join("\n");
    });
  const isNamed = (file: string): boolean =>
    findings.some(({ path, test }) =>
      [path, test?.split(" > ")[0]].some((name) => name && file.includes(` b/${name}\n`)),
    );
  const questions = findings.map(({ message }, at) => [
    at,
    {
      type: "yes-no",
      text: `Does this let wrong code pass that the tests used to catch, with no good reason in the diff? ${message}`,
    },
  ]);
  const state = { tests: files.filter(isNamed).join(""), rest: files.filter((file) => !isNamed(file)).join("") };
  const said = await askAt({ ...workspace, config, env }, "weakened-test", [gate], {
    state,
    questions: Object.fromEntries(questions),
  });
  if (config.judgment.sites["weakened-test"] !== "ordering") return [];
  return findings
    .flatMap(({ message }, at) => (said[at] === undefined ? [] : { message, probability: said[at] }))
    .sort((a, b) => b.probability - a.probability);
}
