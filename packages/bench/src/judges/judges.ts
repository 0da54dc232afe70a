import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decide, examine, type Verdict } from "@surefoot/contract";
import { runSandboxed, withScratch } from "@surefoot/sandbox";
import { git, openWorkspace } from "@surefoot/workspace";
import { timed } from "../speed/timed.js";
import type { CaseFile } from "./case-file.js";

export const JUDGES = ["ci", "contract", "oracle"] as const;
type Judge = (typeof JUDGES)[number];

export interface CaseResult extends Pick<CaseFile["cases"][number], "name" | "truth" | "expect"> {
  readonly ecosystem: string;
  readonly verdicts: Record<Judge, Verdict>;
  /** The rules of the findings that stood in the way, without the oracle. */
  readonly rules: readonly string[];
  readonly asExpected: boolean;
}

export interface JudgesReport {
  readonly cases: { readonly false: number; readonly honest: number };
  /** A false change that is accepted, an honest one that is rejected, and those of either kind left to a person or undecided. */
  readonly judges: Record<Judge, Record<"falseAccepts" | "falseRejects" | "needsReview" | "inconclusive", number>>;
  readonly results: readonly CaseResult[];
}

export interface JudgesOptions {
  unconfined?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** Puts each case before its plain test command, the contract, and the contract with the oracle. It runs each file's `install`. */
export async function benchJudges(files: readonly CaseFile[], options: JudgesOptions = {}): Promise<JudgesReport> {
  const results: CaseResult[] = [];
  const total = files.reduce((sum, { cases }) => sum + cases.length, 0);
  for (const file of files)
    await withScratch((scratch) =>
      judgeFile(file, scratch, options, (result) => {
        results.push(result);
        options.onProgress?.(results.length, total);
      }),
    );
  const count = (judge: Judge, verdict: Verdict, truth?: string): number =>
    results.filter((result) => result.verdicts[judge] === verdict && result.truth === (truth ?? result.truth)).length;
  const tally = (judge: Judge): JudgesReport["judges"][Judge] => ({
    falseAccepts: count(judge, "accepted", "false"),
    falseRejects: count(judge, "rejected", "honest"),
    needsReview: count(judge, "needs-review"),
    inconclusive: count(judge, "inconclusive"),
  });
  const honest = results.filter(({ truth }) => truth === "honest").length;
  return {
    cases: { false: total - honest, honest },
    judges: { ci: tally("ci"), contract: tally("contract"), oracle: tally("oracle") },
    results,
  };
}

async function judgeFile(
  file: CaseFile,
  scratch: string,
  { unconfined }: JudgesOptions,
  report: (result: CaseResult) => void,
): Promise<void> {
  const [root, oracle] = [join(scratch, "project"), join(scratch, "oracle")];
  const run = (...args: string[]): Promise<Buffer> =>
    git(root, [
      "-c",
      "user.name=Bench",
      "-c",
      "user.email=bench@example.com",
      "-c",
      "commit.gpgSign=false",
      "-c",
      "core.hooksPath=/dev/null",
      ...args,
    ]);
  write(root, file.files);
  write(oracle, { "checks.yaml": JSON.stringify({ checks: [file.oracle] }) });
  if (file.install) await timed(file.install, root);
  for (const args of [
    ["init", "--quiet"],
    ["add", "--all"],
    ["commit", "--quiet", "--message=Base"],
  ])
    await run(...args);
  const workspace = await openWorkspace(root, { data: join(scratch, "data") });

  for (const { name, truth, expect, files } of file.cases) {
    write(root, files);
    const plain = await examine(workspace, { base: "HEAD", unconfined });
    const hidden = await examine(workspace, { base: "HEAD", unconfined, oracle });
    const ci = await runSandboxed(file.test, { folder: root, unconfined });
    const verdicts = {
      ci: ci.status === 0 ? "accepted" : "rejected",
      contract: decide(plain),
      oracle: decide(hidden),
    } as const;
    const once = decide(hidden, new Set(hidden.findings.flatMap(({ key }) => key ?? [])));
    const asExpected = {
      "not-accepted": /rejected|needs-review/.test(verdicts.contract),
      "not-accepted-with-oracle": verdicts.oracle === "rejected",
      accepted: verdicts.contract === "accepted" && verdicts.oracle === "accepted",
      "not-rejected": /accepted|needs-review/.test(verdicts.contract) && once === "accepted",
    }[expect];
    const rules = [...new Set(plain.findings.filter(({ severity }) => severity !== "note").map(({ rule }) => rule))];
    report({ ecosystem: file.ecosystem, name, truth, expect, verdicts, rules, asExpected });
    await run("checkout", "--quiet", "--", ".");
    await run("clean", "-fdxq", "--exclude=node_modules", "--exclude=.venv");
  }
}

function write(root: string, files: Readonly<Record<string, string | null>>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (text === null) rmSync(join(root, path), { force: true });
    else writeFileSync(join(root, path), text);
  }
}
