// Files that hold both the project's own settings and the exam's.
import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import { scriptsOf } from "../discover/javascript.js";

/** What the base's checks use. */
export interface InUse {
  /** Names of package scripts. */
  readonly scripts: ReadonlySet<string>;
  /** Names of the tools whose settings count, or of some of their settings, as in `ruff.format`. */
  readonly tools: readonly string[];
}

type Table = Record<string, unknown>;
type Mixer = (source: string, exam: string, inUse: InUse) => string;

const CARGO_KEYS = [
  "package.autotests",
  "lib.test",
  "lib.doctest",
  "lib.harness",
  "test",
  "profile.test",
  "workspace.default-members",
  "workspace.exclude",
];

const MIXERS: Record<string, Mixer> = {
  "package.json": (source, exam, { scripts, tools }) =>
    mixTables(
      source,
      exam,
      [...[...scripts].map((name) => ["scripts", name]), ...tools.map((tool) => [tool])],
      JSON.parse,
      (table) => `${JSON.stringify(table, null, 2)}\n`,
    ),
  "pyproject.toml": (source, exam, { tools }) =>
    mixTables(
      source,
      exam,
      [...tools.map((tool) => ["tool", ...tool.split(".")]), ["project", "entry-points", "pytest11"]],
      parse,
      stringify,
    ),
  "Cargo.toml": (source, exam) =>
    mixTables(
      source,
      exam,
      CARGO_KEYS.map((key) => key.split(".")),
      parse,
      stringify,
    ),
  "setup.cfg": (source, exam) => mixText(source, exam, /^\[tool:pytest\].*(\n(?!\[).*)*/gm),
  "tox.ini": (source, exam) => mixText(source, exam, /^\[pytest\].*(\n(?!\[).*)*/gm),
  ".npmrc": (source, exam) => mixText(source, exam, /^\s*(script.shell|node.options|ignore.scripts|if.present)\b.*/gm),
  "go.mod": (source, exam) => mixText(source, exam, /^.*(testify|go-cmp|gomega|gotest\.tools).*=>.*/gm),
  // Surefire's settings have no one place to splice them back into, so the whole file goes back.
  "pom.xml": (source, exam) =>
    isDeepStrictEqual(...([source, exam].map((text) => text.match(SUREFIRE)) as [unknown, unknown])) ? source : exam,
};

const SUREFIRE =
  /(?<=surefire-plugin<\/artifactId>(?:(?!<\/plugin>).){0,200})<configuration>.*?<\/plugin>|<(?:skipTests|maven\.test\.[\w.]+|test|groups|excludedGroups|testSourceDirectory)>[^<]*/gs;

/** Gives `source` with the exam's part taken from `exam`. It is `source` itself, byte for byte, if that changes nothing. */
export function mixerFor(path: string): Mixer | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return Object.hasOwn(MIXERS, name) ? MIXERS[name] : undefined;
}

function mixTables(
  source: string,
  exam: string,
  keys: readonly string[][],
  read: (text: string) => Table,
  write: (table: Table) => string,
): string {
  let into: Table;
  let from: Table;
  try {
    [into, from] = [Object(read(source)), exam ? Object(read(exam)) : {}];
  } catch {
    // A file that does not parse fails the checks by itself.
    return source;
  }
  const at = (table: Table, key: readonly string[]): unknown =>
    key.reduce<unknown>((inner, part) => Object(inner)[part], table);
  const differing = keys.filter((key) => !isDeepStrictEqual(bearing(at(into, key)), bearing(at(from, key))));
  for (const key of differing) {
    let holder = into;
    for (const part of key.slice(0, -1)) holder = holder[part] = Object(holder[part]);
    const [name = "", value] = [key.at(-1), at(from, key)];
    if (value === undefined) delete holder[name];
    else holder[name] = value;
  }
  return differing.length > 0 ? write(into) : source;
}

/** Registering a marker with pytest selects nothing. */
function bearing(settings: unknown): unknown {
  return JSON.parse(JSON.stringify(settings ?? null, (name, value) => (name === "markers" ? undefined : value)));
}

function mixText(source: string, exam: string, part: RegExp): string {
  const [own, wanted] = [source, exam].map((text) => (text.match(part) ?? []).map((found) => found.trim()).join("\n"));
  return own === wanted ? source : `${source.replace(part, "")}\n${wanted}\n`;
}

/** The scripts that `start` leads to, in any of these manifests: by name, by a pattern such as `test:*`, or as a hook. */
export function reachableScripts(
  start: readonly string[],
  manifests: readonly Table[],
  later: readonly Table[],
): Map<string, string> {
  const known = [...manifests, ...later].flatMap((manifest) => Object.keys(scriptsOf(manifest)));
  const reached = new Map<string, string>();
  const visit = (name: string): void => {
    if (reached.has(name)) return;
    const text = manifests.map((manifest) => scriptsOf(manifest)[name] ?? "").join("\n");
    reached.set(name, text);
    if (!/^(pre|post)(pre|post)/.test(`pre${name}`)) for (const hook of [`pre${name}`, `post${name}`]) visit(hook);
    const runs = text
      .split(/&&|\|\||[;\n]/)
      .filter((command) => /\b(npm|pnpm|yarn|run-[sp]|turbo|nx|lerna|concurrently|wireit)\b/.test(command));
    for (const word of runs
      .join(" ")
      .replace(/\b(npm|pnpm|yarn):/g, "")
      .match(/[\w:*./-]+/g) ?? [])
      for (const other of known)
        if (other === word || (word.includes("*") && word.length > 3 && other.startsWith(word.split("*")[0] || word)))
          visit(other);
  };
  start.forEach(visit);
  return reached;
}
