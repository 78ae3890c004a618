import { lstatSync, mkdirSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { hasGitFolder, isInside } from "./paths.ts";
import type { WorkTree } from "./types.ts";

const preparedFolders = new WeakMap<WorkTree, Map<string, string>>();

/**
 * Creates the folder and returns its absolute path. Only an absolute `path` may lie outside the repository, so one
 * must come from the user and never from the project's files.
 */
export function outputDirectory(workTree: WorkTree, path: string): string {
  const prepared = preparedFolders.get(workTree) ?? new Map<string, string>();
  preparedFolders.set(workTree, prepared);
  const folder = prepared.get(path) ?? writing(path, () => prepare(workTree, path));
  prepared.set(path, folder);
  return folder;
}

export function writeOutput(workTree: WorkTree, path: string, content: string | Uint8Array): void {
  if (hasGitFolder(basename(path))) throw refusal(path, "leads into .git");
  const file = join(outputDirectory(workTree, dirname(path)), basename(path));
  writing(path, () => {
    if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(file);
    writeFileSync(file, content);
  });
}

function prepare({ root, directory, inRepository }: WorkTree, path: string): string {
  const folder = resolve(root, directory, path);
  if (isInside(root, folder)) {
    if (hasGitFolder(folder.slice(root.length))) throw refusal(path, "leads into .git");
    for (let step = folder; step !== root; step = dirname(step)) {
      if (lstatSync(step, { throwIfNoEntry: false })?.isSymbolicLink()) throw refusal(path, "leads through a link");
    }
  } else if (!isAbsolute(path)) {
    throw refusal(path, `leads outside the ${inRepository ? "repository" : "project"}`);
  }
  mkdirSync(folder, { recursive: true });
  return folder;
}

function refusal(path: string, reason: string): UserError {
  return new UserError(`Nothing is written to "${path}", as it ${reason}. Use an ordinary folder in the project.`);
}

/** Turns a fault of the file system into an error that names `path`. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`"${path}" cannot be written: ${messageOf(error)}`, undefined, { cause: error });
  }
}
