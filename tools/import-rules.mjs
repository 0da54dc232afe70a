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
  usage: ["provider-bridge", "workspace"],
  runner: ["hooks", "usage"],
  hooks: ["tasks", "guard", "ranker", "provider-bridge"],
};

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
    rule("libraries-know-no-app", { path: "^packages/" }, { path: "^apps/" }),
    rule(
      "only-through-exports",
      { path: "^((?:packages|apps)/[^/]+)/" },
      { path: "^(packages|apps)/[^/]+/src/", pathNot: "^$1/" },
    ),
    rule("no-test-helpers-in-source", {}, { path: "^tools/" }),
    rule("no-unresolved", {}, { couldNotResolve: true }),
    rule("no-undeclared", {}, { dependencyTypes: ["npm-no-pkg", "npm-unknown"] }),
    rule("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } }),
  ],
  options: {
    exclude: { path: "\\.test\\.ts$|^[^/]+/[^/]+/test/|\\.config\\.mjs$|^apps/[^/]+/dist/" },
    doNotFollow: { path: "node_modules|/dist/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
