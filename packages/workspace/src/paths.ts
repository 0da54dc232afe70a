// A second entry point, for a caller that cannot wait for git or the config's parser to load.
export { defaultDataFolder } from "./data-folder.js";
export { globMatcher, lineMatcher } from "./patterns.js";
