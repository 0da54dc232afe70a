import { secretsIn } from "../content.js";
import { spellPath, UNKNOWN } from "../paths.js";
import type { Denial } from "../policy.js";
import type { Case } from "./case.js";

export function shownSecret({ footprint, around }: Case): Denial | undefined {
  const [secret] = secretsIn(footprint.shown);
  if (!secret) return undefined;
  const { source, name } = secret;
  const file = spellPath(name.replaceAll(UNKNOWN, "*"), around.cwd);
  const rule = "secret";
  const message = `This would show ${source === "file" ? file : name}, which ${source === "value" ? "is secret" : "may hold secrets"}.`;
  if (source === "environment")
    return {
      rule,
      message,
      remedy: "Print one variable with printenv, or list the names:",
      command: "env | cut -d= -f1",
    };
  if (source === "container")
    return { rule, message, remedy: "Ask for the fields that you need, as with --format '{{json .State}}'." };
  if (source === "value")
    return {
      rule,
      message,
      remedy: 'Pass it straight to the program that needs it. To see that a variable is set, use test -n "$NAME".',
    };
  if (secret.isBystander)
    return { rule, message, path: name, remedy: "Search again with --exclude='.env*', or name the folders to search." };
  const use =
    "A program may load it, if nothing is printed. For a value, ask the user, who can also list it under guard.readable.";
  return /\.env[^/]*$/i.test(name) && around.disk.stat(name)
    ? {
        rule,
        message,
        path: name,
        remedy: `${use} To list its names:`,
        command: `grep -oE '^[A-Za-z_][A-Za-z0-9_]*=' ${file}`,
      }
    : { rule, message, path: name, remedy: use };
}
