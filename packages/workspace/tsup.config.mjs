import { library } from "../../tools/tsup.mjs";

export default { ...library, entry: ["src/index.ts", "src/paths.ts", "src/yaml-file.ts"] };
