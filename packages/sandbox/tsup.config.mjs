import { library } from "../../tools/tsup.mjs";

// The keeper is copied into each sandbox as one file, so it shares no chunk with the library.
export default {
  ...library,
  entry: { index: "src/index.ts", internal: "src/internal.ts", keeper: "src/keeper/main.ts" },
  splitting: false,
  dts: { entry: ["src/index.ts", "src/internal.ts"] },
};
