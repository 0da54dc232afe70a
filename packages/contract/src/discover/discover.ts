import { posix } from "node:path";
import { isInside } from "@surefoot/common/internal";
import type { Config, Needs } from "@surefoot/workspace";
import { type Check, type Ecosystem, LEVEL_OF, NO_NEEDS, runsTests } from "../check.js";
import type { Snapshot } from "../snapshot.js";
import { cargoChecks, goChecks, makeChecks, mavenChecks } from "./compiled.js";
import { javascriptChecks } from "./javascript.js";
import { CI_FILE, type Found, type Machine, Project } from "./project.js";
import { pythonChecks } from "./python.js";

const ECOSYSTEMS: [Ecosystem, (project: Project) => Found[]][] = [
  ["javascript", javascriptChecks],
  ["python", pythonChecks],
  ["go", goChecks],
  ["cargo", cargoChecks],
  ["maven", mavenChecks],
];

const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.(cfg|py)|(pytest|tox|mypy)\.ini|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|(GNUm|[Mm])akefile)$/;
const NOT_A_PROJECT =
  /(^|\/)(\.[^/]+|_*(fixtures?|tests?|mocks)_*|testdata|node_modules|vendor|third[_-]?party|deps|_?examples?|samples?|demos?|templates?|playgrounds?|docs?|fuzz|bench(marks?)?)\//;

/** The checks that the base's own files imply, outer projects first. */
export async function discoverChecks(base: Snapshot, machine: Machine): Promise<Check[]> {
  const manifests = base.paths.filter((path) => MANIFEST.test(path) && !NOT_A_PROJECT.test(path));
  await base.load([...manifests, ...base.paths.filter((path) => CI_FILE.test(path))]);
  const checks: Check[] = [];
  for (const folder of new Set([".", ...manifests.map(posix.dirname).sort()])) {
    const project = new Project(base, folder, machine);
    const native = ECOSYSTEMS.map(([ecosystem, find]): [Ecosystem, Found[]] => [ecosystem, find(project)]);
    // Beside another ecosystem's manifest, a Makefile mostly wraps that ecosystem's commands.
    const kinds = new Set(native.flatMap(([, found]) => found.map(({ kind }) => kind)));
    const make = kinds.has("test") ? [] : makeChecks(project).filter(({ kind }) => !kinds.has(kind));
    for (const [ecosystem, found] of [...native, ["make", make] as const])
      for (const one of found) checks.push(complete(one, ecosystem, folder, checks));
  }
  return withPrerequisites(checks);
}

function complete(found: Found, ecosystem: Ecosystem, cwd: string, earlier: readonly Check[]): Check {
  const name = cwd === "." ? found.kind : `${cwd}:${found.kind}`;
  const id = earlier.some((other) => other.id === name) ? `${name}:${ecosystem}` : name;
  const nested = earlier.some(
    (outer) =>
      outer.kind === found.kind &&
      outer.cwd !== cwd &&
      isInside(cwd, outer.cwd) &&
      [ecosystem, "make"].includes(outer.ecosystem),
  );
  return { ...found, id, level: LEVEL_OF[found.kind], cwd, ecosystem, needs: NO_NEEDS, set: {}, nested };
}

/** Go, Cargo and Maven build whatever their tests need. Scripts may import what an earlier script built. */
function withPrerequisites(checks: readonly Check[]): Check[] {
  const isScripted = ({ ecosystem }: Check): boolean => ["javascript", "make", "declared"].includes(ecosystem);
  const builds = checks.filter((check) => check.kind === "build" && isScripted(check));
  return checks.map((check) => {
    if (!isScripted(check) || !(runsTests(check) || ["types", "lint", "extra"].includes(check.kind))) return check;
    const related = ({ cwd, ecosystem }: Check): boolean =>
      ecosystem === "declared" || isInside(check.cwd, cwd) || isInside(cwd, check.cwd);
    return {
      ...check,
      after: builds.filter((build) => related(build) && (!build.nested || build.cwd === check.cwd)).map(({ id }) => id),
    };
  });
}

export function declaredChecks({ checks }: Config, file: string): Check[] {
  return withPrerequisites(
    checks.map(({ env, files, ports, services, level, cwd, ...check }) => ({
      ...check,
      level: level ?? LEVEL_OF[check.kind],
      cwd: posix.normalize(cwd).replace(/\/$/, ""),
      why: `declared in ${file}`,
      ecosystem: "declared",
      needs: { env, files, ports, services },
      ...(check.kind === "generator" && { lists: "changed", fix: check.fix ?? check.argv }),
    })),
  );
}

/** Adds the settings that apply to every check. Only checks that run the code get its services. */
export function withSettings(check: Check, { verify }: Config): Check {
  const shared: Needs = runsTests(check) || check.kind === "extra" ? verify : { ...verify, services: [] };
  const both = <Key extends keyof Needs>(key: Key): Needs[Key][number][] => [
    ...new Set([...shared[key], ...check.needs[key]]),
  ];
  return {
    ...check,
    needs: { env: both("env"), files: both("files"), ports: both("ports"), services: both("services") },
    set: { ...verify.set, ...check.set },
    timeoutSeconds: check.timeoutSeconds ?? verify.timeoutSeconds,
  };
}
