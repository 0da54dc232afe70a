import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { library } from "../../tools/tsup.mjs";

const indexer = "node_modules/@surefoot/indexer/dist";

/** Bundling copies other people's code, so their licences go with it. */
function writeNotices() {
  const { inputs } = JSON.parse(readFileSync("dist/metafile-esm.json", "utf8"));
  rmSync("dist/metafile-esm.json");
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : license}`;
  });
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices.join("\n\n"));
}

const shared = {
  ...library,
  dts: false,
  clean: false,
  esbuildOptions(options) {
    options.minifyWhitespace = true;
    options.minifySyntax = true;
    // The main entry of jsonc-parser loads its parts in a way that no bundler follows.
    options.mainFields = ["module", "main"];
  },
};

rmSync("dist", { recursive: true, force: true });

export default [
  {
    ...shared,
    entry: {
      cli: "src/cli.ts",
      later: "src/later.ts",
      "index-worker": `${indexer}/index-worker.js`,
      "usage-worker": "node_modules/@surefoot/usage/dist/usage-worker.js",
      "console-worker": "node_modules/@surefoot/console/dist/console-worker.js",
      "finder-worker": "node_modules/@surefoot/ranker/dist/finder-worker.js",
    },
    metafile: true,
    define: { "process.env.NODE_ENV": '"production"' },
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    async onSuccess() {
      cpSync(`${indexer}/grammars`, "dist/grammars", { recursive: true });
      cpSync("node_modules/@surefoot/contract/dist/instruments", "dist/instruments", { recursive: true });
      cpSync("node_modules/@surefoot/sandbox/dist/keeper.js", "dist/keeper.js");
      cpSync("node_modules/@surefoot/console/dist/page", "dist/page", { recursive: true });
      writeNotices();
    },
  },
  {
    ...shared,
    entry: ["src/surefoot.ts", "src/hook.ts"],
    format: "cjs",
    minify: true,
    esbuildOptions(options) {
      // The agents' modules are texts in it. With their line ends as they are, tools take it for a module itself.
      options.supported = { "template-literal": false };
    },
    external: ["./cli.js", "./later.js"],
  },
];
