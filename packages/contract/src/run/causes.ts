// Failures that say nothing about the change.
import type { Rule } from "../finding.js";

export interface Cause {
  readonly rule: Rule;
  readonly what: string;
  readonly hint?: string;
}

/** What the sandbox kept from a check. */
export interface Withheld {
  readonly paths: readonly string[];
  readonly variables: readonly string[];
  /** Whether a module of this name is, or was, the project's own. */
  isOwnModule(name: string): boolean;
}

const declare = (key: string, value: string): string =>
  `Add \`${key}: [${value}]\` under verify in .surefoot/config.yaml, and run \`surefoot grant\`.`;

const OFFLINE: [RegExp, string][] = [
  [/module lookup disabled by GOPROXY=off|go: download go[\d.]+ .*toolchain not available/, "go mod download"],
  [/--offline was specified|you're using offline mode|offline mode \(via/, "cargo fetch"],
  [/in offline mode and the artifact|No plugin found for prefix/, "mvn test"],
  [/Network access disabled by the environment/, "corepack install"],
];
const NO_PROGRAM =
  /^(?:.*: )?([\w.+-]+): (?:command )?not found$|^make.*?: ([\w.+-]+): No such file|: No module named ([\w.]+)$|no such command: `(\w+)`|'cargo-(\w+)' is not installed|env: '?([\w.+-]+)'?: No such/m;

/** Why a failed command as a whole could not do its work. */
export function causeOfRun(output: string): Cause | undefined {
  const cure = OFFLINE.find(([pattern]) => pattern.test(output))?.[1];
  if (cure)
    return {
      rule: "missing-dependency",
      what: "needs something that is not downloaded",
      hint: `Run \`${cure}\` once, with the network.`,
    };
  const program = NO_PROGRAM.exec(output.slice(-4000))?.slice(1).find(Boolean);
  if (!program) return undefined;
  const hint = output.includes(`No module named ${program}`)
    ? "Install it in the project's Python environment."
    : undefined;
  return { rule: "missing-tool", what: `needs ${program}, which is not installed`, hint };
}

/** Why one failure happened, if the sandbox or the installation explains it. */
export function causeOfFailure(message: string, withheld: Withheld): Cause | undefined {
  const caused = (what: string, hint: string): Cause => ({ rule: "sandbox-caused", what, hint });
  const module = /No module named '(\w+)'|Cannot find (?:module|package) '((?:@[\w.-]+\/)?\w[\w.-]*)/
    .exec(message)
    ?.slice(1)
    .find(Boolean);
  if (module && !withheld.isOwnModule(module))
    return { rule: "missing-dependency", what: `needs ${module}, which is not installed` };
  if (
    /ENETUNREACH|EAI_AGAIN|[nN]etwork is unreachable|Temporary failure in name resolution|dial udp .*:53|UnknownHostException/.test(
      message,
    )
  )
    return caused("needs the network", "The sandbox has none. Use a local stand-in, or run with --unconfined.");
  const port = /ECONNREFUSED \S*:(\d+)|(?:port |:)(\d{4,5})\b.{0,120}[cC]onnection refused/s
    .exec(message)
    ?.slice(1)
    .find(Boolean);
  // A test's own server has a high port, and is the change's to keep working.
  if (port && /^(5432|3306|6379|27017|9200|5672|11211|9092|1433)$/.test(port))
    return caused(
      `cannot reach port ${port}`,
      port === "5432" ? declare("services", "postgres") : declare("ports", port),
    );
  if (/\.s\.PGSQL\.\d+/.test(message)) return caused("cannot reach PostgreSQL", declare("services", "postgres"));
  if (/EROFS|[rR]ead-only file system/.test(message))
    return caused("writes outside the project", "Have it write to the project or to TMPDIR, or run with --unconfined.");
  const mentions = (name: string): boolean =>
    message
      .split(name)
      .slice(1)
      .some((rest) => !/^[\w-]/.test(rest));
  const path =
    /ENOENT|[nN]o such file|Cannot find|not found|not exist/.test(message) &&
    withheld.paths.find((path) => mentions(`/${path}`) || mentions(`'${path}`) || mentions(` ${path}/`));
  if (path) return caused(`needs ${path}, which git ignores`, declare("files", path));
  const variable = withheld.variables.find(mentions);
  return variable ? caused(`needs the variable ${variable}`, declare("env", variable)) : undefined;
}

const REPLAYED =
  /cache hit, (replaying|suppressing)|\[(local|remote) cache\]|^ok\s.*\(cached\)$|:test (UP-TO-DATE|FROM-CACHE)|^make.*(Nothing to be done for|is up to date)|Ran 0 scripts and skipped/m;

export function causeOfReplay(output: string, hasResults: boolean): Cause | undefined {
  const said = REPLAYED.exec(output)?.[0];
  const isEmptyMake = said?.startsWith("make") && output.trim().split("\n").length <= 3;
  return said && !hasResults && (isEmptyMake || !said.startsWith("make"))
    ? { rule: "replayed-result", what: `ran no test ("${said}")` }
    : undefined;
}
