import { library } from "../../tools/tsup.mjs";

const entry = ["src/index.ts", "src/internal.ts", "src/finder.ts", "src/fitting.ts"];

export default { ...library, entry: [...entry, "src/finder-worker.ts"], dts: { entry } };
