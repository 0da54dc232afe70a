import { type Imported, sarifReader } from "@surefoot/scanner";
import type { Workspace } from "@surefoot/workspace";
import { kept } from "./store.js";

const storeOf = (workspace: Workspace) => kept<Record<string, Imported[]>>(workspace, "imported");

const problemsOf = (workspace: Workspace) => kept<string[]>(workspace, "unimported");

/** Why logs of the latest import were left alone. */
export const importProblems = (workspace: Workspace): string[] => problemsOf(workspace).read() ?? [];

export const importedIn = (workspace: Workspace): Imported[] => Object.values(storeOf(workspace).read() ?? {}).flat();

/** Each tool's results take the place of its earlier ones. Gives the tools, and why any log was left alone. */
export async function importSarif(
  workspace: Workspace,
  logs: readonly { readonly name: string; read(): Promise<string> }[],
): Promise<{ tools: string[]; problems: string[] }> {
  const [{ readSarif }, fresh, problems] = [await sarifReader(), new Map<string, Imported[]>(), [] as string[]];
  for (const { name, read } of logs)
    try {
      for (const [tool, results] of readSarif(await read(), name, workspace.root))
        fresh.set(tool, [...(fresh.get(tool) ?? []), ...results]);
    } catch (error) {
      if (!Object(error).hint) throw error;
      problems.push(`${Object(error).message} ${Object(error).hint}`);
    }
  storeOf(workspace).write({ ...storeOf(workspace).read(), ...Object.fromEntries(fresh) });
  problemsOf(workspace).write(problems);
  return { tools: [...fresh.keys()], problems };
}
