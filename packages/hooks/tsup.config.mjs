import { library } from "../../tools/tsup.mjs";

export default {
  ...library,
  entry: [
    "src/index.ts",
    "src/hook.ts",
    "src/later.ts",
    "src/brief.ts",
    "src/run.ts",
    "src/watch.ts",
    "src/foreman.ts",
    "src/account.ts",
  ],
};
