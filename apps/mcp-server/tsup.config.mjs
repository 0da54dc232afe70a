export { privateLibrary as default } from "../../tools/tsup.mjs";
