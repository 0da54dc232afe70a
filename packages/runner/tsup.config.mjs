import { library } from "../../tools/tsup.mjs";

export default { ...library, entry: ["src/index.ts", "src/models.ts", "src/findings.ts", "src/sentinel.ts"] };
