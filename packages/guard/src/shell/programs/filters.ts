// Programs that print files, or parts of them.
import { type Content, secretsIn, VERBATIM } from "../../content.js";
import { readOptions } from "../options.js";
import { type Call, inputsOf, type Program } from "../shell.js";

/** Past this size, there is no telling how much a filter leaves of a file. */
const SMALL_BYTES = 100_000;

/** What is left when some unknown part is taken from each. */
export function filtered(contents: readonly Content[], { isSearch = false } = {}): Content[] {
  return contents.map((content) => {
    if (content.kind === "file")
      return content.part === null && content.size > SMALL_BYTES ? { kind: "listing", isExact: !isSearch } : VERBATIM;
    return content.kind === "verbatim" ? VERBATIM : content;
  });
}

/** Only the names are left of `NAME=value` lines. */
export function namesOnly(contents: readonly Content[]): Content[] {
  const isPairs = (content: Content): boolean =>
    content.kind === "secret" && (content.source === "environment" || /env|\.npmrc|credentials$/i.test(content.name));
  return filtered(contents.map((content) => (isPairs(content) ? VERBATIM : content)));
}

/** What is left when only some lines are asked for. */
function bounded(contents: readonly Content[], part: string): Content[] {
  return contents.map((content) => {
    if (content.kind !== "file") return content.kind === "secret" ? content : VERBATIM;
    return { ...content, part, exact: content.exact && content.part === null };
  });
}

/** All of it is printed, but in another form. */
function recoded(contents: readonly Content[]): Content[] {
  return contents.map((content) => (content.kind === "file" ? { ...content, exact: false } : content));
}

function printer(valued: string): Program {
  return (call) => recoded(inputsOf(call, readOptions(call.args, valued).operands));
}

const headOrTail: Program = (call) => {
  const args = call.args.map((word, at) => (/^-\d+$/.test(word) && at === 0 ? `-n${word.slice(1)}` : word));
  const options = readOptions(args, "n c lines bytes");
  const [count = "10"] = options.values("n c lines bytes");
  const input = inputsOf(call, options.operands);
  if (count.startsWith(call.name === "head" ? "-" : "+")) return recoded(input);
  const isLines = !options.has("c bytes");
  return bounded(input, call.name === "head" && isLines ? `1-${count}` : `${call.name} ${isLines} ${count}`);
};

/** The script and the files of a program that takes the script as its first operand, unless an option gives it. */
function scripted({ args }: Call, valued: string, giving: string) {
  const options = readOptions(args, valued);
  const given = options.values(giving);
  const [first = "", ...others] = options.operands;
  return {
    options,
    script: given.length > 0 ? given.join(";") : first,
    files: given.length > 0 ? options.operands : others,
  };
}

const sed: Program = (call) => {
  // BSD's -i takes a suffix, which is usually empty. GNU's has it attached.
  const args = call.args.filter((word) => word !== "").map((word) => word.replace(/^(-[nErsuz]*i).+/, "$1"));
  const { options, script, files } = scripted({ ...call, args }, "e f expression file", "e f expression file");
  if (options.has("i in-place")) {
    for (const file of files) call.shell.write(file, { how: "patch" });
    return [];
  }
  const input = inputsOf(call, files);
  const isQuiet = options.has("n quiet silent");
  const [, first, last = first] = /^(\d+)(?:,(\d+))?p$/.exec(script) ?? [];
  if (isQuiet && first) return bounded(input, `${first}-${last}`);
  if (isQuiet ? /^((\d+(,\+?\d+)?|\$)[p=q];?\s*)+$/.test(script) : /^\d+q$/.test(script)) return bounded(input, script);
  if (/^s(.)(\^?\\?\((\[[^\]]*\]|\\w)[*+]\\?\)|\^)?=\.[*+]\$?\1(\\1|[^&\\])*\1[gp]?$/.test(script))
    return namesOnly(input);
  return (isQuiet ? /^(\d+,\$)?p$/ : /^(s\W|$)/).test(script) ? recoded(input) : filtered(input);
};

const awk: Program = (call) => {
  const { options, script, files } = scripted(call, "F v f i", "f");
  if (options.values("i").includes("inplace")) for (const file of files) call.shell.write(file, { how: "patch" });
  if (/system\(|print[^;}]*>/.test(script)) call.shell.trace.opaque = true;
  const input = inputsOf(
    call,
    files.filter((file) => !/^\w+=/.test(file)),
  );
  if (options.values("F")[0] === "=" && /print \$1[^$]*\}$/.test(script)) return namesOnly(input);
  if (/NR\s*(<|==)/.test(script) || /^END\b/.test(script)) return bounded(input, script);
  return /^(1|\{\s*print( \$0)?\s*\})$/.test(script) ? recoded(input) : filtered(input);
};

const cut: Program = (call) => {
  const { values, operands } = readOptions(call.args, "d f c b delimiter fields");
  const isNames = values("d delimiter")[0] === "=" && values("f fields")[0] === "1";
  return (isNames ? namesOnly : filtered)(inputsOf(call, operands));
};

const jq: Program = (call) => {
  const args = call.args.filter(
    (_, at) => ![0, 1, 2].some((back) => /^--(arg|argjson)$/.test(call.args[at - back] ?? "")),
  );
  const { options, script, files } = scripted(
    { ...call, args: args.filter((word) => !/^e(val)?$/.test(word)) },
    "f o indent",
    "f",
  );
  if (call.name === "yq" && options.has("i inplace")) {
    for (const file of files) call.shell.write(file, { how: "patch" });
    return [];
  }
  const input = inputsOf(call, files);
  if (/^\.?$/.test(script)) return recoded(input);
  if (/^(keys|length)$/.test(script)) return [VERBATIM];
  // A container's secrets are in one field, and a credentials file has fields that are not secret.
  const keeps = (content: Content): boolean =>
    content.kind !== "secret" ||
    (content.source === "container" ? /Env|Config\W*$|^\.\[0?\]$/ : /^(?!\.(project_id|client_email|type)$)/).test(
      script,
    );
  return [VERBATIM, ...filtered(input.filter(keeps))];
};

export const FILTERS: Readonly<Record<string, Program>> = {
  cat: (call) => inputsOf(call, readOptions(call.args).operands),
  "nl tac rev less more strings zcat gzcat base32 expand fold fmt column paste": printer("w s b d"),
  "base64 iconv": printer("w f t wrap"),
  "xxd od hexdump bat batcat": (call) => {
    const { operands, has } = readOptions(call.args, "l n N s j c t A r line-range");
    const input = inputsOf(call, operands);
    return has(call.name.startsWith("bat") ? "r line-range" : "l n N")
      ? bounded(input, call.args.join(" "))
      : recoded(input);
  },
  "tr envsubst": ({ stdin }) => recoded(stdin),
  sort: (call) => {
    const { operands, values, has } = readOptions(call.args, "k t o S output");
    const input = (has("u") ? filtered : recoded)(inputsOf(call, operands));
    for (const file of values("o output")) call.shell.write(file, { how: "replace" }, input);
    return has("o output c") ? [] : input;
  },
  "uniq comm join": (call) => filtered(inputsOf(call, readOptions(call.args, "t f s w").operands)),
  "diff sdiff colordiff": (call) => {
    const { operands, has } = readOptions(call.args, "U C x I");
    return has("q brief") ? [] : [VERBATIM, ...secretsIn(inputsOf(call, operands))];
  },
  "head tail": headOrTail,
  "sed gsed": sed,
  "awk gawk mawk": awk,
  cut,
  "jq yq": jq,
};
