import { tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { scan } from "../src/scan.js";

/** A repository of these files, and a way to scan it. */
export async function scanning(files) {
  const repo = tempRepo(files);
  const workspace = await openWorkspace(repo.root, { data: tempFolder().root });
  return {
    repo,
    workspace,
    look: (options = {}) => scan(workspace, { instructions: /(AGENTS|SKILL)\.md$/, ...options }),
  };
}

/** The places that one rule reports. */
export async function placesOf(rule, files) {
  const { findings } = await (await scanning(files)).look({ rules: [rule] });
  return findings.map(({ path, line }) => `${path}:${line}`).sort();
}

/** The places of the lines that end in `<`, which is then taken off, as is the space before it. */
export function marked(files) {
  const places = Object.entries(files).flatMap(([path, text]) =>
    text.split("\n").flatMap((line, at) => (line.endsWith(" <") ? `${path}:${at + 1}` : [])),
  );
  return {
    places: places.sort(),
    files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(/ <$/gm, "")])),
  };
}
