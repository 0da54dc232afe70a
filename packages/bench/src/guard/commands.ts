// How the guard treats commands that people really run.
import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "@surefoot/common";
import { judge, localDisk, type Rule } from "@surefoot/guard";
import { parseConfig, type Workspace, workingTree } from "@surefoot/workspace";
import { parse as parseShell } from "unbash";
import { isPair, isScalar, parseDocument, visit } from "yaml";

export interface CommandsReport {
  readonly commands: number;
  readonly denied: readonly {
    readonly file: string;
    readonly command: string;
    readonly rule: Rule;
    readonly message: string;
  }[];
}

const CI_FILE = /(^|\/)(\.github\/.*|\.circleci\/config|\.gitlab-ci|\.travis|azure-pipelines[^/]*)\.ya?ml$/;
const STEP = /^(run|command|bash|script|before_script|after_script|install|before_install)$/;
const MAX_BYTES = 200_000;

/** A CI step or a package's script is one command, and so is each top-level statement of a shell script. */
export function commandsIn(path: string, text: string): string[] {
  if (path.endsWith(".sh"))
    return parseShell(text).commands.map((statement, at, all) => text.slice(statement.pos, all[at + 1]?.pos).trim());
  const isManifest = path.endsWith("package.json");
  const commands: string[] = [];
  visit(parseDocument(text), {
    Scalar(key, { value }, above) {
      const names = above.flatMap((node) => (isPair(node) && isScalar(node.key) ? String(node.key.value) : []));
      const isCommand = isManifest ? names[0] === "scripts" : STEP.test(names.at(-1) ?? "") && names.at(-2) !== "with";
      // A workflow's expressions are filled in before any shell sees the step.
      if (key !== "key" && isCommand && typeof value === "string")
        commands.push(value.replace(/\$\{\{.*?\}\}/g, "value").trim());
    },
  });
  return commands.filter(Boolean);
}

/** Puts each different command of the checkouts' CI files and scripts before the guard, in standard mode. None is run. */
export async function benchCommands(workspaces: readonly Workspace[]): Promise<CommandsReport> {
  const largeFileBytes = (await parseConfig("", "")).guard.largeFileKilobytes * 1024;
  const seen = new Set<string>();
  const denied: CommandsReport["denied"][number][] = [];
  for (const workspace of workspaces) {
    const { root } = workspace;
    const entries = (await workingTree(workspace).list()).filter(
      ({ kind, path }) => kind === "file" && (CI_FILE.test(path) || /\.sh$|(^|\/)package\.json$/.test(path)),
    );
    for (const { path } of entries) {
      const file = join(root, path);
      const commands = statSync(file).size > MAX_BYTES ? [] : commandsIn(path, decodeText(readFileSync(file)));
      const around = {
        cwd: path.endsWith("package.json") ? dirname(file) : root,
        home: "/home/nobody",
        env: {},
        disk: localDisk,
      };
      for (const command of commands.filter((one) => !seen.has(one) && seen.add(one))) {
        const { denial } = judge({ kind: "shell", command }, { mode: "standard", root, largeFileBytes }, around);
        if (denial) denied.push({ file, command, rule: denial.rule, message: denial.message });
      }
    }
  }
  return { commands: seen.size, denied };
}
