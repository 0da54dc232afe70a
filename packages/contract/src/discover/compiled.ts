import type { Found, Project } from "./project.js";

export function goChecks(project: Project): Found[] {
  const why = project.first("go.mod");
  if (!why) return [];
  const tests: Found[] = [
    { kind: "test", argv: ["go", "test", "./..."], why },
    { kind: "race", argv: ["go", "test", "-race", "./..."], why },
  ];
  return [
    { kind: "build", argv: ["go", "build", "-o", "/dev/null", "./..."], why },
    ...tests,
    { kind: "format", argv: ["gofmt", "-l", "."], why, lists: "printed", fix: ["gofmt", "-w"], optional: true },
    { kind: "lint", argv: ["go", "vet", "./..."], why },
  ];
}

export function cargoChecks(project: Project): Found[] {
  const why = project.first("Cargo.toml");
  const isWorkspace = (outer: Project): boolean => /^\[workspace[\].]/m.test(outer.text("Cargo.toml"));
  if (!why || (!isWorkspace(project) && project.andAbove().some(isWorkspace))) return [];
  const all = isWorkspace(project) ? ["--workspace"] : [];
  const found: (Found | false)[] = [
    { kind: "build", argv: ["cargo", "build", ...all], why },
    { kind: "test", argv: ["cargo", "test", ...all], why },
    Boolean(project.nearest("rustfmt.toml", ".rustfmt.toml") || project.isUsedInCi(/cargo( \+\S+)? fmt/)) && {
      kind: "format",
      argv: ["cargo", "fmt", "--all"],
      why: "the project's use of rustfmt",
      lists: "changed",
      fix: ["cargo", "fmt", "--"],
      optional: true,
    },
    Boolean(project.nearest("clippy.toml", ".clippy.toml") || project.isUsedInCi(/cargo( \+\S+)? clippy/)) && {
      kind: "lint",
      argv: ["cargo", "clippy", ...all, "--", "-D", "warnings"],
      why: "the project's use of clippy",
      optional: true,
    },
  ];
  return found.filter((check) => check !== false);
}

export function mavenChecks(project: Project): Found[] {
  const why = project.first("pom.xml");
  if (
    !why ||
    project
      .andAbove()
      .slice(1)
      .some((outer) => outer.text("pom.xml").includes("<module>"))
  )
    return [];
  // settings.xml may hold passwords and is hidden, so artifacts must count whichever mirror they came from.
  const mvn = ["mvn", "--batch-mode", "--offline", "-Daether.enhancedLocalRepository.trackingFilename=none"];
  return [
    { kind: "build", argv: [...mvn, "compile"], why },
    { kind: "test", argv: [...mvn, "--fail-at-end", "test"], why, report: "**/surefire-reports/TEST-*.xml" },
  ];
}

const TARGETS: [Found["kind"], string[]][] = [
  ["build", ["build", "all"]],
  ["test", ["test", "check", "tests"]],
  ["types", ["typecheck"]],
  ["format", ["fmt-check", "format-check", "check-format"]],
  ["lint", ["lint"]],
];

export function makeChecks(project: Project): Found[] {
  const file = project.first("GNUmakefile", "makefile", "Makefile");
  const rules = file ? (project.base.text(file).match(/^[\w -]+(?=::?(?!=))/gm) ?? []) : [];
  const has = (name: string): boolean => rules.some((targets) => targets.split(" ").includes(name));
  const fixer = ["fmt", "format"].find(has);
  return TARGETS.flatMap(([kind, names]) => {
    const name = names.find(has);
    const fix = kind === "format" && fixer ? ["make", fixer] : undefined;
    return name ? { kind, argv: ["make", name], why: `the ${name} target of ${file}`, fix } : [];
  });
}
