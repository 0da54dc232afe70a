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

export default {
  ...library,
  entry: { surefoot: "src/surefoot.ts", "index-worker": `${indexer}/index-worker.js` },
  dts: false,
  metafile: true,
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  esbuildOptions(options) {
    options.minifyWhitespace = true;
    options.minifySyntax = true;
  },
  async onSuccess() {
    cpSync(`${indexer}/grammars`, "dist/grammars", { recursive: true });
    cpSync("node_modules/@surefoot/contract/dist/instruments", "dist/instruments", { recursive: true });
    cpSync("node_modules/@surefoot/sandbox/dist/keeper.js", "dist/keeper.js");
    writeNotices();
  },
};
