// Code in another language is not parsed. Only its plainest ways to print a secret or write a file are seen.
import { type Content, ENVIRONMENT, LOG, secretsIn, textOf, VERBATIM } from "../../content.js";
import { readOptions, splitOptions } from "../options.js";
import type { Call, Program } from "../shell.js";

const PRINTS = /\b(p?print\w*|puts|echo|var_dump|console\.\w+|std(out|err)\.write)\b/;
const READS =
  /\b(?:open|Path|readFileSync|readFile|read|readlines|file_get_contents)\(\s*(?:[\w.]+\()?["']([^"'\n]{1,300})["'](?!\s*,\s*["'][wa])/g;
const WRITES =
  /\bopen\(\s*["']([^"'\n]{1,300})["']\s*,\s*["'][wa]|\b(?:(?:write|append)File(?:Sync)?|unlink(?:Sync)?|os\.remove)\(\s*["']([^"'\n]{1,300})["']|\bPath\(["']([^"'\n]{1,300})["']\)\.(?:write_|unlink)/g;
const DUMPS =
  /\b(p?print|console\.\w+)\((dict\(|JSON\.stringify\(|json\.dumps\(dict\()?(os\.environ|process\.env)\s*[,)]/;

const VARIABLE =
  /(?:^|\b(?:print|console\.\w+)\((?:[^()\n]*, *)?)(?:process\.env\.|os\.(?:getenv\(|environ(?:\.get\(|\[))["'])(\w+)(?:["'][)\]])?\s*(?:$|[,)])/g;

function follow(code: string, { shell, stdin }: Call, prints: boolean): Content[] {
  for (const [, ...paths] of code.matchAll(WRITES)) shell.write(paths.find(Boolean) ?? "", { how: "patch" });
  if (!prints && !PRINTS.test(code)) return [LOG];
  const read = [...code.matchAll(READS)].flatMap(([, path = ""]) => shell.read(path));
  const piped = /\bstdin\b/.test(code) ? secretsIn(stdin).filter(({ source }) => source === "file") : [];
  const dumped = DUMPS.test(code) || (prints && code.trim() === "process.env") ? [ENVIRONMENT] : [];
  const named = [...code.matchAll(VARIABLE)].flatMap(([, name = ""]) => shell.variable(name).carries);
  return [
    /\b(open|readFile\w*|read_text|getsource)\(/.test(code) ? VERBATIM : LOG,
    ...named,
    ...secretsIn(read),
    ...piped,
    ...dumped,
  ];
}

/** `inline` names the options that give it code. */
function interpreter(inline: string, valued: string): Program {
  return (call) => {
    const [own, [script, ...args]] = splitOptions(call.args, `${inline} ${valued}`);
    if (script && /(^|\/)surefoot(\.cjs)?$/.test(script)) return call.run([script, ...args]);
    if (own.values("m")[0] === "json.tool") return call.run(["jq", ".", ...(script ? [script] : [])]);
    call.shell.trace.opaque = true;
    const code = own.has(inline) ? own.values(inline).join("\n") : (script ?? "-") === "-" ? textOf(call.stdin) : "";
    return follow(code, call, own.has("p print"));
  };
}

/** With -n or -p these are filters, and with -i editors. */
const lineByLine: Program = (call) => {
  const args = call.args.map((word) => word.replace(/^(-[a-z0-9]*i)\..*/, "$1"));
  const { has, operands } = readOptions(args, "e E I M r");
  if (!has("e E") || !has("n p")) return interpreter("e E", "I M r")(call);
  return call.run(["sed", ...(has("i") ? ["-i"] : []), "-e", "/./p", ...operands]);
};

export const INTERPRETERS: Readonly<Record<string, Program>> = {
  "python pypy": interpreter("c", "m W X"),
  "node nodejs tsx": interpreter("e p eval print", "r require import"),
  php: interpreter("r", "d"),
  "perl ruby": lineByLine,
};
