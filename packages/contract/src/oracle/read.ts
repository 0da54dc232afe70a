import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { decodeText, SurefootError } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import type { Workspace } from "@surefoot/workspace";
import { parseYamlFile } from "@surefoot/workspace/internal/yaml";
import * as z from "zod/mini";
import { digest } from "../digest.js";
import type { Snapshot } from "../snapshot.js";

const HINT =
  "An oracle is a folder of YAML files of `checks:`, each with an `id` and an `argv`. docs/contract.md has the rest.";
const MAX_BYTES = 8 * 2 ** 20;

const text = z.string({ error: "must be text" });
const words = z.array(text, { error: "must be a list" });
const globs = z.optional(
  z.union(
    [
      words,
      z.pipe(
        text,
        z.transform((glob) => [glob]),
      ),
    ],
    { error: "must be a list of globs" },
  ),
);
const staysInside = (path: string): boolean => !/^\/|(^|\/)(\.\.|\.git)(\/|$)|^\.?\/?$/i.test(path);
const check = z.strictObject({
  id: text,
  argv: words.check(z.minLength(1, { error: "must name a program" })),
  files: z._default(
    z
      .record(z.string(), text)
      .check(
        z.refine((files) => Object.keys(files).every(staysInside), { error: "must be paths inside the repository" }),
      ),
    {},
  ),
  expectOutput: z.optional(text),
  appliesTo: globs,
  mustNotChange: globs,
  timeoutSeconds: z.optional(z.int({ error: "must be a whole number" }).check(z.minimum(1), z.maximum(86_400))),
});
const schema = z.strictObject(
  { checks: z.array(check, { error: "must be a list of checks" }) },
  { error: "must hold `checks:`" },
);

export type HiddenCheck = z.output<typeof check>;

export interface Oracle {
  readonly folder: string;
  readonly checks: readonly HiddenCheck[];
  /** Of what the checks say, and not of how their files were saved. */
  readonly digest: string;
  /** Throws if the candidate holds the oracle, and so could have read it. */
  checkApartFrom(candidate: Snapshot): void;
}

/** Throws `BAD_ORACLE`. */
export function readOracle(given: string, { root }: Pick<Workspace, "root">): Oracle {
  const { folder, files } = readFolder(given);
  const checks = files.flatMap(
    ([name, text]) => parseYamlFile(text, { name, schema, code: "BAD_ORACLE", hint: HINT }).checks,
  );
  const twice = checks.find(({ id }, at) => checks.findIndex((other) => other.id === id) !== at);
  if (checks.length === 0 || twice)
    throw new SurefootError(
      "BAD_ORACLE",
      `${given} holds ${twice ? `two checks with the id ${twice.id}` : "no check"}.`,
      { hint: HINT },
    );
  return {
    folder,
    checks,
    digest: digest(checks),
    checkApartFrom({ paths }) {
      const inside = relative(root, folder) || ".";
      if (!paths.some((path) => isInside(path, inside))) return;
      throw new SurefootError("BAD_ORACLE", `${given} is part of the tree being checked, so it is not hidden.`, {
        hint: "Move it outside the repository.",
      });
    },
  };
}

function readFolder(given: string): { folder: string; files: [name: string, text: string][] } {
  try {
    const folder = realpathSync.native(given);
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /(^|\/)[^./][^/]*\.ya?ml$/i.test(name),
    );
    const files = names.sort().map((name): [string, string] => {
      const bytes = readFileSync(join(folder, name));
      if (bytes.length > MAX_BYTES) throw new Error(`${name} is over 8 MiB`);
      return [join(given, name), decodeText(bytes)];
    });
    return { folder, files };
  } catch (cause) {
    throw new SurefootError("BAD_ORACLE", `Cannot read the oracle ${given}: ${(cause as Error).message}.`, {
      hint: HINT,
      cause,
    });
  }
}
