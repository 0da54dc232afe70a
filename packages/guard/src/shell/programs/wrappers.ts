// Programs that start another.
import { ENVIRONMENT, LOG, secretsIn, textOf } from "../../content.js";
import { UNKNOWN } from "../../paths.js";
import { splitOptions } from "../options.js";
import type { Call, Program } from "../shell.js";

/** `skipped` operands, such as a duration, come before the command. */
function wrapper(valued: string, skipped = 0): Program {
  return ({ args, run }) => run(splitOptions(args, valued)[1].slice(skipped));
}

/** A package manager is a wrapper only under these subcommands. */
function manager(valued: string, ...subcommands: string[]): Program {
  return (call) => {
    const [word = "", ...rest] = splitOptions(call.args, valued)[1];
    if (subcommands.includes(word)) return runPackage(call, rest, valued);
    if (word === "surefoot") return call.run([word, ...rest]);
    call.shell.trace.opaque = true;
    return [LOG];
  };
}

function runPackage({ run, script, shell }: Call, args: readonly string[], valued: string): ReturnType<Program> {
  const [own, [name, ...rest]] = splitOptions(args, `${valued} p package c call`);
  if (name === undefined) return script(own.values("c call").join("\n"), shell.subshell());
  const program = name.replace(/(?<=.)@.*/, "").replace(/^@surefoot\/cli$/, "surefoot");
  return run([program, ...(rest[0] === "--" ? rest.slice(1) : rest)]);
}

const env: Program = ({ args, shell, run }) => {
  const [own, rest] = splitOptions(args, "u unset C chdir S split-string");
  const words = [...own.values("S split-string").flatMap((text) => text.split(" ")), ...rest];
  const start = words.findIndex((word) => !/^\w+=/.test(word) && word !== UNKNOWN && word !== "-");
  const inner = shell.subshell();
  for (const word of words.slice(0, start < 0 ? undefined : start))
    inner.assign(word.split("=")[0] ?? "", { text: word.slice(word.indexOf("=") + 1), carries: [] });
  inner.cwd = inner.path(own.values("C chdir")[0] ?? ".");
  if (start >= 0) return run(words.slice(start), inner);
  return own.has("i ignore-environment help version") || words.includes(UNKNOWN) ? [] : [ENVIRONMENT];
};

const sudo: Program = ({ args, run }) => {
  const rest = splitOptions(args, "u g p C D user group")[1];
  return run(/^\w+=/.test(rest[0] ?? "") ? ["env", ...rest] : rest);
};

const shellProgram: Program = ({ args, stdin, shell, script }) => {
  const [own, [first, ...rest]] = splitOptions(args, "o O rcfile");
  const text = own.has("c") ? first : first === undefined || own.has("s") ? textOf(stdin) : undefined;
  if (!text) {
    shell.trace.opaque = true;
    return [LOG];
  }
  const inner = shell.subshell();
  for (const [at, word] of rest.entries()) inner.variables.set(`${at}`, { text: word, carries: [] });
  return script(text, inner);
};

const xargs: Program = ({ args, stdin, shell, run }) => {
  const [own, argv] = splitOptions(args, "a d E I L n P s max-args max-procs delimiter");
  if (argv.length === 0 || /^(echo|printf)$/.test(argv[0] ?? "")) return stdin;
  const listed = stdin.flatMap((content) => (content.kind === "listing" ? (content.paths ?? []) : []));
  const known = secretsIn(stdin).length > 0 ? [] : [...listed, ...textOf(stdin).split(/\s+/).filter(Boolean)];
  const items = known.length > 0 ? known : [UNKNOWN];
  const [mark] = own.values("I");
  const all = mark
    ? items.slice(0, 20).map((item) => argv.map((word) => word.split(mark).join(item)))
    : [[...argv, ...items]];
  return all.flatMap((one) => run(one, shell.subshell(), []));
};

export const WRAPPERS: Readonly<Record<string, Program>> = {
  "env cross-env": env,
  "sh bash zsh dash ksh": shellProgram,
  xargs,
  "timeout gtimeout": wrapper("s k signal kill-after", 1),
  flock: wrapper("w E timeout", 1),
  "sudo doas": sudo,
  "nohup builtin setsid unbuffer busybox caffeinate": wrapper(""),
  "exec nice ionice stdbuf time watch": wrapper("a n c i o e f interval"),
  command: (call) => (/^-[vV]/.test(call.args[0] ?? "") ? [] : wrapper("")(call)),
  "npx bunx pnpx": (call) => runPackage(call, call.args, ""),
  "npm pnpm yarn bun": manager("C w F dir prefix filter workspace cwd", "exec", "x", "dlx"),
  "uv poetry pipenv pdm hatch": manager("with python project directory env-file group extra", "run"),
  bundle: manager("", "exec"),
};
