// Whether what is installed is what the candidate asks for.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { type Check, spell } from "../check.js";
import { managerOf } from "../discover/javascript.js";
import { type Machine, Project } from "../discover/project.js";
import { type Finding, finding, some } from "../finding.js";
import type { Snapshot } from "../snapshot.js";
import { entriesIn, expand } from "./machine.js";

/** A project may still carry the lockfile of a manager that it has left. */
const LOCKS = { npm: ["npm-shrinkwrap.json", "package-lock.json"], pnpm: ["pnpm-lock.yaml"], yarn: ["yarn.lock"] };

export async function dependencyFindings(
  root: string,
  candidate: Snapshot,
  checks: readonly Check[],
  machine: Machine,
): Promise<Finding[]> {
  const projects = (ecosystem: string): Project[] =>
    [...new Set(checks.filter((check) => check.ecosystem === ecosystem).map(({ cwd }) => cwd))].map(
      (cwd) => new Project(candidate, cwd, machine),
    );
  const [javascript, python] = [projects("javascript"), projects("python")];
  const named = [...javascript, ...python].flatMap((project) => project.andAbove());
  await candidate.load(
    named.flatMap((project) =>
      ["package.json", ...Object.values(LOCKS).flat(), "uv.lock", "poetry.lock"].map((name) => project.path(name)),
    ),
  );
  return [
    ...javascript.flatMap((project) => javascriptFindings(root, project)),
    ...python.flatMap((project) => pythonFindings(root, project)),
  ];
}

function javascriptFindings(root: string, project: Project): Finding[] {
  if (project.andAbove().some((outer) => existsSync(join(root, outer.path(".pnp.cjs"))))) return [];
  const manifest = project.base.json(project.path("package.json"));
  const lock = project.nearest(...LOCKS[managerOf(project)]);
  const locked = lock ? lockedVersions(project, lock) : () => [];
  const wanted = Object.entries({ ...Object(manifest.dependencies), ...Object(manifest.devDependencies) });
  const problems = wanted.flatMap(([name, range]) => {
    if (name in Object(manifest.optionalDependencies) || /^(workspace|file|link|portal):/.test(String(range)))
      return [];
    const installed = installedVersion(join(root, project.folder), name);
    const versions = locked(name).filter((version) => /^\d+\.\d+\.\d+/.test(version));
    if (installed === undefined) return `${name} is not installed`;
    return versions.length > 0 && !versions.includes(installed)
      ? `${name} is at ${installed}, but ${lock} has ${versions[0]}`
      : [];
  });
  return problemsIn(project, problems, [managerOf(project), "install"]);
}

function installedVersion(folder: string, name: string): string | undefined {
  const path = join(folder, "node_modules", name, "package.json");
  if (existsSync(path))
    return (
      /"version"\s*:\s*"v?([^"+]*)/.exec(
        readFileSync(path, "utf8").replace(/"(\w*[dD]ependencies|scripts)"\s*:\s*\{[^}]*\}/g, ""),
      )?.[1] ?? ""
    );
  return dirname(folder) === folder ? undefined : installedVersion(dirname(folder), name);
}

/** Each version that a lockfile has of a package. */
function lockedVersions(project: Project, lock: string): (name: string) => string[] {
  if (lock.endsWith(".json")) {
    const packages: Record<string, { version?: string }> = Object(project.base.json(lock).packages);
    const places = project.andAbove().map(({ folder }) => posix.relative(posix.dirname(lock), folder));
    return (name) => places.flatMap((place) => packages[posix.join(place, "node_modules", name)]?.version ?? []);
  }
  const entry = lock.endsWith(".yaml")
    ? /^ {2}'?\/?(@?[^@\s']+)@(\d[^:('\s]*)/gm
    : /^"?(@?[^@\s"]+)@.*:\n +version:? "?([^"\n]+)/gm;
  const all = [...project.base.text(lock).matchAll(entry)];
  return (name) => all.flatMap(([, own, version = ""]) => (own === name ? version : []));
}

function pythonFindings(root: string, project: Project): Finding[] {
  const lock = project.nearest("uv.lock", "poetry.lock");
  if (!lock) return [];
  const canonical = (name = ""): string => name.toLowerCase().replace(/[-_.]+/g, "-");
  const locked = [
    ...project.base.text(lock).matchAll(/^name = "(.+)"\nversion = "(.+)"\n(?!source = \{ (?:editable|virtual))/gm),
  ];
  const installed = expand(join(root, posix.dirname(lock), ".venv/lib/python*/site-packages")).flatMap(entriesIn);
  const problems = installed.flatMap((entry) => {
    const [, name, version] = /^(.+?)-(.+)\.dist-info$/.exec(entry.name) ?? [];
    const versions = locked.flatMap(([, own, its]) =>
      canonical(own) === canonical(name) && name !== "pip" ? its : [],
    );
    return versions.length > 0 && !versions.includes(version)
      ? `${name} is at ${version}, but ${lock} has ${versions[0]}`
      : [];
  });
  return problemsIn(project, problems, lock.endsWith("uv.lock") ? ["uv", "sync"] : ["poetry", "install"]);
}

function problemsIn({ folder }: Project, problems: readonly string[], install: readonly string[]): Finding[] {
  if (problems.length === 0) return [];
  const message = `Dependencies${folder === "." ? "" : ` of ${folder}`} are missing or behind: ${some(problems)}.`;
  return [finding("missing-dependency", message, { hint: `Run \`${spell(install, folder)}\`.` })];
}
