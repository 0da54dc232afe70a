import { library } from "../../tools/tsup.mjs";

export default { ...library, entry: ["src/index.ts", "src/steps.ts", "src/conduct.ts", "src/usage-worker.ts"] };
