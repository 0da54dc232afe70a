import { existsSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { decodeText, printable, redactSecrets, SurefootError } from "@surefoot/common";
import * as z from "zod/mini";
import { type Imported, markOf } from "./place.js";

const maybe = z.nullish;
const level = maybe(z.enum(["error", "warning", "note", "none"]));
const artifact = z.object({ uri: maybe(z.string()), uriBaseId: maybe(z.string()), index: maybe(z.int()) });
const RESULT = z.object({
  ...{ ruleId: maybe(z.string()), ruleIndex: maybe(z.int()), level, kind: maybe(z.string()) },
  message: z.object({ text: maybe(z.string()) }),
  suppressions: maybe(z.array(z.object({ status: maybe(z.string()) }))),
  locations: maybe(
    z.array(
      z.object({
        physicalLocation: maybe(
          z.object({ artifactLocation: maybe(artifact), region: maybe(z.object({ startLine: maybe(z.int()) })) }),
        ),
      }),
    ),
  ),
});
const RUN = z.object({
  tool: z.object({
    driver: z.object({
      name: z.string(),
      rules: maybe(z.array(z.object({ id: z.string(), defaultConfiguration: maybe(z.object({ level })) }))),
    }),
  }),
  originalUriBaseIds: maybe(z.record(z.string(), artifact)),
  artifacts: maybe(z.array(z.object({ location: maybe(artifact) }))),
  // Without them, the tool did not run.
  results: z.array(RESULT),
});
const SEVERITIES = { error: "high", warning: "medium", note: "low", none: "low" } as const;

const plain = (text: string): string => printable(redactSecrets(text.slice(0, 2000)), { oneLine: true }).slice(0, 400);

/** A SARIF 2.1 log's results, by tool. Throws `BAD_SARIF`, and then takes none of them. */
export function readSarif(text: string, name: string, root: string): Map<string, Imported[]> {
  const [tools, lines] = [new Map<string, Imported[]>(), new Map<string, string[]>()];
  const lineOf = (path: string, line: number): string | undefined => {
    const full = join(root, path);
    const isText = () =>
      !path.startsWith("..") && existsSync(full) && statSync(full).isFile() && statSync(full).size < 2 ** 24;
    if (!lines.has(path)) lines.set(path, isText() ? decodeText(readFileSync(full)).split("\n") : []);
    return lines.get(path)?.[line - 1];
  };
  for (const run of runsIn(text, name)) {
    const tool = run.tool.driver.name
      .toLowerCase()
      .replace(/[^\w.]+/g, "-")
      .slice(0, 40);
    const failing = run.results.filter(
      ({ kind, suppressions }) =>
        (kind ?? "fail") === "fail" && !suppressions?.some(({ status }) => (status ?? "accepted") === "accepted"),
    );
    const found = failing.map((result): Imported => {
      const { rules } = run.tool.driver;
      const rule = rules?.[result.ruleIndex ?? -1] ?? rules?.find(({ id }) => id === result.ruleId);
      const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {};
      const [path, line] = [pathOf(artifactLocation, run, root), Math.max(1, region?.startLine ?? 1)];
      const [id, own] = [plain(result.ruleId ?? rule?.id ?? "result"), lineOf(path, line)];
      const severity = SEVERITIES[result.level ?? rule?.defaultConfiguration?.level ?? "warning"];
      return {
        rule: `${tool}/${id}`,
        severity,
        path,
        line,
        message: plain(result.message.text ?? id),
        mark: own === undefined ? null : markOf(own),
      };
    });
    tools.set(tool, [...(tools.get(tool) ?? []), ...found]);
  }
  return tools;
}

function runsIn(text: string, name: string): z.infer<typeof RUN>[] {
  let why = "it is not JSON";
  try {
    const { data, error } = z.object({ runs: z.array(RUN) }).safeParse(JSON.parse(text));
    if (data) return data.runs;
    why = `${error.issues[0]?.path.join(".") || "its top"} is missing or of the wrong type`;
  } catch {
    // The parser's own message would quote the file.
  }
  throw new SurefootError("BAD_SARIF", `${name} is not SARIF 2.1: ${why}.`, {
    hint: "Have the linter write it again, with its SARIF formatter.",
  });
}

function pathOf(given: z.infer<typeof artifact> | null | undefined, run: z.infer<typeof RUN>, root: string): string {
  const { uri, uriBaseId } = (given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location) ?? {};
  if (!uri) return "";
  const [top, base] = [pathToFileURL(`${root}/`).href, run.originalUriBaseIds?.[uriBaseId ?? ""]?.uri ?? ""];
  // A base on another machine stands for that machine's checkout.
  const from = URL.parse(base, top)?.href.startsWith(top) ? new URL(base, top) : top;
  try {
    return relative(root, fileURLToPath(new URL(uri, from)));
  } catch {
    return `../${plain(uri)}`;
  }
}
