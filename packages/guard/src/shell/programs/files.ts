// Programs that write, move or remove the files that they name.
import { posix } from "node:path";
import { editsOfPatch } from "@surefoot/common/internal";
import { LOG, secretsIn, textOf, VERBATIM } from "../../content.js";
import { readOptions } from "../options.js";
import type { Call, Program } from "../shell.js";

export const remove: Program = ({ args, shell }) => {
  for (const file of readOptions(args).operands) shell.write(file, { how: "remove" });
  return [];
};

export const copy: Program = ({ name, args, shell }) => {
  const { operands, values, has } = readOptions(args, `t target-directory S${name === "install" ? " m o g" : ""}`);
  const [folder] = values("t target-directory");
  const [sources, target] = folder ? [operands, folder] : [operands.slice(0, -1), operands.at(-1)];
  if (!target || (name === "install" && has("d"))) return [];
  const isFolder = folder || target.endsWith("/") || shell.around.disk.stat(shell.path(target))?.isFolder;
  for (const source of sources) {
    const content = shell.read(source);
    if (name === "mv") shell.write(source, { how: "remove" });
    shell.write(isFolder ? posix.join(target, posix.basename(source)) : target, { how: "replace" }, content);
  }
  return [];
};

function touching(valued: string, skipped: number): Program {
  return ({ args, shell }) => {
    for (const file of readOptions(args, valued).operands.slice(skipped)) shell.write(file, { how: "patch" });
    return [];
  };
}

const tar: Program = (call) => {
  const [first = "", ...rest] = call.args;
  const { operands, values, has } = readOptions([first.replace(/^-?/, "-"), ...rest], "f C file directory exclude");
  const [archive = "-"] = values("f file");
  if (has("t list")) return [LOG];
  if (!has("c create")) return opaque(call);
  const packed = secretsIn(operands.flatMap((file) => call.shell.read(file)));
  if (archive === "-") return [VERBATIM, ...packed];
  call.shell.write(archive, { how: "replace" }, packed);
  return [];
};

function opaque({ shell }: Call): ReturnType<Program> {
  shell.trace.opaque = true;
  return [LOG];
}

export const applyPatch: Program = (call) => {
  const files = call.args.filter((word) => /\.(patch|diff)$/.test(word));
  const texts = files.map((file) => call.shell.around.disk.head(call.shell.path(file)));
  for (const { path, ...edit } of editsOfPatch([textOf(call.stdin), ...call.args, ...texts].join("\n")))
    call.shell.write(path, edit);
  return opaque(call);
};

export const FILES: Readonly<Record<string, Program>> = {
  "rm unlink shred trash": remove,
  "cp mv install ln": copy,
  "mkdir rmdir": () => [],
  touch: touching("d r t", 0),
  truncate: touching("s r", 0),
  chmod: touching("", 1),
  "tee sponge": ({ name, args, stdin, shell }) => {
    const { operands, has } = readOptions(args);
    for (const file of operands)
      shell.write(file, { how: has("a append") ? "patch" : "replace", added: textOf(stdin) }, stdin);
    return name === "tee" ? stdin : [];
  },
  dd: ({ args, stdin, shell }) => {
    const [from, to] = ["if=", "of="].map((key) => args.find((word) => word.startsWith(key))?.slice(3));
    const input = from ? shell.read(from) : stdin;
    if (to) shell.write(to, { how: "replace" }, input);
    return to ? [] : [VERBATIM, ...secretsIn(input)];
  },
  tar,
  "apply_patch applypatch patch": applyPatch,
  sqlite3: ({ args, stdin, shell }) => {
    const [file, ...statements] = readOptions(args).operands;
    if (file && /\b(insert|update|delete|drop|alter|create|replace)\b/i.test(statements.join() + textOf(stdin)))
      shell.write(file, { how: "patch" });
    return [VERBATIM];
  },
};
