// What each public entry point of each library exports, as API Extractor reports it.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { publicPackages } from "../release/packages.mjs";
import { root } from "../setup.mjs";

/** Each package's report, by its folder's name. It reads the built declarations. */
export function apiReports() {
  const entries = publicPackages(root).flatMap(({ folder, manifest: { name, exports = {} } }) =>
    Object.entries(exports).flatMap(([key, { types }]) =>
      key.startsWith("./internal")
        ? []
        : { folder: join(root, folder), name: name + key.slice(1), types: join(root, folder, types) },
    ),
  );
  const scratch = mkdtempSync(join(tmpdir(), "surefoot-api-"));
  const compilerOptions = {
    strict: true,
    module: "esnext",
    moduleResolution: "bundler",
    target: "es2023",
    skipLibCheck: true,
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  };
  const configOf = ({ folder, types }) =>
    ExtractorConfig.prepare({
      packageJsonFullPath: join(folder, "package.json"),
      configObject: {
        ...{ projectFolder: folder, mainEntryPointFilePath: types, newlineKind: "lf" },
        compiler: { overrideTsconfig: { compilerOptions, files: entries.map((entry) => entry.types) } },
        apiReport: {
          enabled: true,
          reportFileName: "api",
          reportFolder: scratch,
          reportTempFolder: scratch,
          includeForgottenExports: true,
        },
      },
    });
  const compilerState = CompilerState.create(configOf(entries[0]));
  const reports = {};
  for (const entry of entries) {
    const messageCallback = (message) => Object.assign(message, { handled: true });
    Extractor.invoke(configOf(entry), { compilerState, localBuild: true, messageCallback });
    // A comment's coming or going is no change to the API.
    const [, code] = /^```ts\n(.*)^```/ms.exec(readFileSync(join(scratch, "api.api.md"), "utf8"));
    const bare = code
      .replace(/^ *\/\/.*\n/gm, "")
      .replace(/\n{2,}/g, "\n")
      .trim();
    const key = entry.folder.split("/").at(-1);
    reports[key] = `${reports[key] ?? ""}## ${entry.name}\n\n\`\`\`ts\n${bare}\n\`\`\`\n\n`;
  }
  rmSync(scratch, { recursive: true });
  return reports;
}
