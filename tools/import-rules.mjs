// The rules for dependency-cruiser. docs/architecture.md says why each package knows what it does.
import { readdirSync } from "node:fs";

/** A package may import common, those listed here, and whatever they may import. Apps and bench may import any. */
const MAY_IMPORT = {
  common: [],
  workspace: [],
  indexer: ["workspace"],
  ranker: ["indexer"],
  vectors: ["ranker"],
  journal: [],
  "evidence-chain": [],
  sandbox: [],
  contract: ["workspace", "sandbox", "indexer"],
  tasks: ["contract", "journal", "evidence-chain"],
  guard: [],
  "provider-bridge": [],
  judgment: [],
  usage: ["provider-bridge", "workspace", "guard"],
  scanner: ["indexer"],
  runner: ["hooks", "scanner"],
  hooks: ["tasks", "guard", "ranker", "provider-bridge", "judgment", "usage"],
};

/** The files through which an opinion can have an effect: the order of a brief or of work, and whether a worker is steered or stopped. */
const HEARS_OPINIONS = ["hooks/src/(watch|foreman|later|brief)", "runner/src/(foreman|survey|sentinel/triage)"];

const reach = (name) => [name, "common", ...(MAY_IMPORT[name] ?? []).flatMap(reach)];
const rule = (name, from, to) => ({ name, severity: "error", from, to });
const packages = readdirSync(new URL("../packages", import.meta.url)).filter((name) => name !== "bench");

export default {
  forbidden: [
    ...packages.map((name) =>
      rule(
        `layers-of-${name}`,
        { path: `^packages/${name}/` },
        { path: "^packages/", pathNot: `^packages/(${reach(name).join("|")})/` },
      ),
    ),
    // With the layers, which keep judgment from contract, tasks and guard, these keep it from every decision that counts.
    rule(
      "only-watch-asks-a-model",
      { path: "^packages/", pathNot: "^packages/(judgment|hooks/src/watch)/" },
      { path: "^packages/judgment/" },
    ),
    rule(
      "no-opinion-in-a-decision",
      { path: "^packages/", pathNot: `^packages/(hooks/src/watch/|(${HEARS_OPINIONS.join("|")})\\.ts$)` },
      { path: "^packages/hooks/(src/watch/|(src|dist)/(watch|foreman)\\.)" },
    ),
    rule(
      "no-foreman-in-a-verdict",
      { path: "^packages/runner/src/(judge|land|apply|review|native/)" },
      { path: "^packages/runner/src/foreman" },
    ),
    rule("libraries-know-no-app", { path: "^packages/" }, { path: "^apps/" }),
    rule(
      "only-through-exports",
      { path: "^((?:packages|apps)/[^/]+)/" },
      { path: "^(packages|apps)/[^/]+/src/", pathNot: "^$1/" },
    ),
    rule("no-test-helpers-in-source", {}, { path: "^tools/" }),
    rule("no-unresolved", {}, { couldNotResolve: true }),
    rule("no-undeclared", {}, { dependencyTypes: ["npm-no-pkg", "npm-unknown"], dependencyTypesNot: ["npm-peer"] }),
    rule("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } }),
  ],
  options: {
    exclude: { path: "\\.test\\.ts$|^[^/]+/[^/]+/test/|\\.config\\.mjs$|^apps/[^/]+/dist/" },
    doNotFollow: { path: "node_modules|/dist/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
