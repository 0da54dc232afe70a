import { privateLibrary } from "../../tools/tsup.mjs";

export default {
  ...privateLibrary,
  entry: ["src/index.ts", "src/report.tsx", "src/console-worker.ts"],
  // The report carries its styles inside it.
  loader: { ".css": "text" },
};
