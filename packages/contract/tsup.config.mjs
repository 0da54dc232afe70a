import { cpSync } from "node:fs";
import { library } from "../../tools/tsup.mjs";

/** These run inside the user's test runner, on whichever Node that uses. */
function instruments(names, format, more) {
  const entry = names.map((name) => `src/instruments/${name}.ts`);
  const outExtension = () => ({ js: format === "cjs" ? ".cjs" : ".mjs" });
  return {
    ...library,
    entry,
    format,
    outExtension,
    outDir: "dist/instruments",
    target: "node16",
    dts: false,
    clean: false,
    ...more,
  };
}

export default [
  {
    ...library,
    entry: ["src/index.ts", "src/internal.ts"],
    clean: ["!instruments/**"],
    onSuccess: async () => cpSync("instruments", "dist/instruments", { recursive: true }),
  },
  instruments(["preload", "jest", "mocha", "node-test"], "cjs", {
    footer: { js: "module.exports = module.exports.default;" },
  }),
  instruments(["vitest"], "esm", { shims: true }),
];
