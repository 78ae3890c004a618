export { findBase, headCommit, isTracked } from "./base.ts";
export { Git, GitError, isCommitId, unlessGitFails, withoutCredentials } from "./git.ts";
export { gitCredential } from "./history.ts";
export { outputDirectory, writeOutput } from "./output.ts";
export { isInside } from "./paths.ts";
export type { Base, BaseRequest, Files, WorkTree } from "./types.ts";
export { within, without } from "./views.ts";
export { findProjects, openFolder, openWorkTree, PACKAGE_FOLDERS } from "./work-tree.ts";
