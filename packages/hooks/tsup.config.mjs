import { privateLibrary } from "../../tools/tsup.mjs";

export default {
  ...privateLibrary,
  entry: [
    "src/index.ts",
    "src/hook.ts",
    "src/later.ts",
    "src/brief.ts",
    "src/run.ts",
    "src/watch.ts",
    "src/foreman.ts",
    "src/account.ts",
    "src/trail.ts",
  ],
};
