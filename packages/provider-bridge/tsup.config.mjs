import { library } from "../../tools/tsup.mjs";

export default {
  ...library,
  entry: [
    "src/index.ts",
    "src/internal-drivers.ts",
    "src/internal.ts",
    "src/wiring.ts",
    "src/drivers.ts",
    "src/transcripts.ts",
  ],
};
