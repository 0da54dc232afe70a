// It takes only types from its peers, and `common` is bundled, so it can be installed by itself beside the CLI.
export { library as default } from "../../tools/tsup.mjs";
