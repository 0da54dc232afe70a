import { library } from "../../tools/tsup.mjs";

export default {
  ...library,
  entry: ["src/index.ts", "src/internal.ts", "src/patterns.ts", "src/data-folder.ts", "src/yaml-file.ts"],
};
