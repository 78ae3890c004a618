import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../errors.ts";
import { Git } from "./git.ts";
import { isInside, relativePath } from "./paths.ts";
import { DiskStore } from "./store.ts";
import { Tree } from "./tree.ts";
import type { Files, WorkTree } from "./types.ts";

export const PACKAGE_FOLDERS: readonly string[] = ["dbt_packages", "dbt_modules"];
export const SUBMODULE_MODE = "160000";
export const FOREIGN_FOLDERS: ReadonlySet<string> = new Set([
  ...PACKAGE_FOLDERS,
  "node_modules",
  "site-packages",
  "target",
]);

/** `checkout` stands for the repository where the files came without one, as on a runner that lacks git. */
export function openWorkTree(projectDir: string, checkout?: string): WorkTree {
  if (!existsSync(projectDir) || !statSync(projectDir).isDirectory()) {
    throw new UserError(`The folder "${projectDir}" does not exist. Set project-dir to the one with dbt_project.yml.`);
  }
  const project = realpathSync.native(projectDir);
  const bound = checkout && existsSync(checkout) ? realpathSync.native(checkout) : undefined;
  const repository = outermostOf(repositoryOf(project)) ?? (bound && isInside(bound, project) ? bound : undefined);
  const root = repository ?? project;
  const bounds = { root, directory: relativePath(root, project), inRepository: repository !== undefined };
  return new Tree(bounds, new DiskStore());
}

/** The files of `directory` in `root`, which no path may leave. */
export function openFolder(root: string, directory = ""): Files {
  return new Tree({ root: realpathSync.native(root), directory, inRepository: true }, new DiskStore());
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

/**
 * A submodule's base is the commit that the outer repository's base records. But as for git itself, a command that is
 * run inside a submodule is about that repository.
 */
function outermostOf(repository: string | undefined): string | undefined {
  if (repository === undefined || isInside(repository, realpathSync.native("."))) return repository;
  const outer = repositoryOf(dirname(repository));
  if (outer === undefined || outer === repository || !existsSync(join(outer, ".gitmodules"))) return repository;
  const entry = new Git(outer).runSync(["ls-files", "--stage", "--", relativePath(outer, repository)]).toString();
  return entry.startsWith(SUBMODULE_MODE) ? outermostOf(outer) : repository;
}

/** The folders with a dbt_project.yml, relative to `dir` (itself `.`). Installed packages do not count. */
export function findProjects(dir: string): string[] {
  const found: string[] = [];
  const visit = (folder: string): void => {
    for (const entry of entriesOrNone(folder)) {
      if (entry.name === "dbt_project.yml") found.push(relativePath(dir, folder) || ".");
      const isOwn = !entry.name.startsWith(".") && !FOREIGN_FOLDERS.has(entry.name);
      if (isOwn && entry.isDirectory()) visit(join(folder, entry.name));
    }
  };
  visit(dir);
  return found.sort();
}

export function entriesOrNone(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that we may not read, such as a container's volume, holds no project that we could run.
    return [];
  }
}
