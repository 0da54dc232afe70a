import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { library } from "../../tools/tsup.mjs";

/** The grammars' own packages weigh 289 MB, so only their .wasm files and licences ship. */
function copyGrammars() {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const grammars = Object.keys(devDependencies).filter((name) => name.startsWith("tree-sitter-"));
  mkdirSync("dist/grammars", { recursive: true });
  for (const name of ["web-tree-sitter", ...grammars]) {
    for (const file of readdirSync(`node_modules/${name}`)) {
      const from = `node_modules/${name}/${file}`;
      if (file === "LICENSE") copyFileSync(from, `dist/grammars/${name}.LICENSE`);
      if (file.endsWith(".wasm") && !file.includes("php_only")) copyFileSync(from, `dist/grammars/${file}`);
    }
  }
}

export default {
  ...library,
  entry: ["src/index.ts", "src/internal-impact.ts", "src/internal.ts", "src/impact.ts", "src/index-worker.ts"],
  dts: { entry: ["src/index.ts", "src/internal-impact.ts", "src/internal.ts", "src/impact.ts"] },
  onSuccess: async () => copyGrammars(),
};
