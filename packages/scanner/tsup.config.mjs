import { privateLibrary } from "../../tools/tsup.mjs";

export default { ...privateLibrary, entry: ["src/index.ts", "src/fixes.ts"] };
