import { privateLibrary } from "../../tools/tsup.mjs";

export default { ...privateLibrary, entry: ["src/index.ts", "src/steps.ts", "src/conduct.ts", "src/usage-worker.ts"] };
