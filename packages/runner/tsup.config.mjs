import { privateLibrary } from "../../tools/tsup.mjs";

export default {
  ...privateLibrary,
  entry: ["src/index.ts", "src/models.ts", "src/findings.ts", "src/sentinel.ts", "src/board.ts", "src/arm.ts"],
};
