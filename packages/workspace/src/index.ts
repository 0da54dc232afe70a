export { commitTree, resolveCommit } from "./commit-tree.js";
export { type Config, configJsonSchema, type LoadedConfig, loadConfig } from "./config.js";
export { defaultDataFolder, ensureDataFolder } from "./data-folder.js";
export { type GitOptions, git } from "./git.js";
export { type Commit, historyVersion, listCommits, readCommits } from "./history.js";
export { snapshotTree } from "./snapshot.js";
export { blobId, type Tree, type TreeEntry } from "./tree.js";
export { countIgnored, workingTree } from "./working-tree.js";
export { openWorkspace, type Workspace, type WorkspaceOptions } from "./workspace.js";
