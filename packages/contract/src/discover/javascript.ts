import type { CheckKind } from "@surefoot/workspace";
import type { Found, Project } from "./project.js";

const SCRIPTS: [CheckKind, string[]][] = [
  ["build", ["build"]],
  ["test", ["test", "test:unit", "tests"]],
  [
    "types",
    ["typecheck", "type-check", "check-types", "check:types", "test:types", "lint:types", "types:check", "tsc"],
  ],
  [
    "format",
    [
      "format:check",
      "format-check",
      "check:format",
      "check-format",
      "fmt:check",
      "prettier:check",
      "lint:format",
      "test:format",
      "format",
      "fmt",
    ],
  ],
  ["lint", ["lint"]],
];
const FIXERS = ["format:fix", "format:write", "fix:format", "format", "fmt", "prettier"];
const ONLY_CHECKS = /--check\b|--list-different|\s-[lc]\b/;
const PLACEHOLDER = /no test specified|^\s*(true|exit 0|echo\b[^&|;]*)?\s*$/;

export function scriptsOf(manifest: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(Object.entries(Object(manifest.scripts)).map(([name, script]) => [name, String(script)]));
}

export function javascriptChecks(project: Project): Found[] {
  const manifest = project.first("package.json");
  if (!manifest) return [];
  const scripts = scriptsOf(project.base.json(manifest));
  const declared = managerOf(project);
  // Scripts mean the same to each manager.
  const manager = project.machine.hasProgram(declared) ? declared : "npm";
  const instead = manager === declared ? "" : `, run by npm as ${declared} is not installed`;
  return SCRIPTS.flatMap(([kind, names]): Found | [] => {
    const name = names.find((name) => !PLACEHOLDER.test(scripts[name] ?? ""));
    if (!name) return [];
    const found = { kind, argv: [manager, "run", name], why: `the ${name} script of ${manifest}${instead}` };
    if (kind !== "format") return found;
    const fixer = FIXERS.find((fixer) => scripts[fixer] && !ONLY_CHECKS.test(scripts[fixer]));
    const direct = /^prettier [^&|;]*$/.test(scripts[name] ?? "") && ["npx", "prettier", "--write"];
    const fix = fixer ? [manager, "run", fixer] : direct || undefined;
    return { ...found, fix, ...(fixer === name && { lists: "changed" }) };
  });
}

export function managerOf(project: Project): "npm" | "pnpm" | "yarn" {
  for (const outer of project.andAbove()) {
    const named = String(project.base.json(outer.path("package.json")).packageManager).split("@")[0];
    if (named === "npm" || named === "pnpm" || named === "yarn") return named;
    if (outer.first("pnpm-lock.yaml", "pnpm-workspace.yaml")) return "pnpm";
    if (outer.first("yarn.lock")) return "yarn";
    if (outer.first("package-lock.json")) return "npm";
  }
  return "npm";
}
