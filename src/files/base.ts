import { existsSync, lstatSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../errors.ts";
import { baseCommit, NothingNew } from "./base-commit.ts";
import { type Changes, changesSince } from "./changes.ts";
import { Git, GitError, unlessGitFails } from "./git.ts";
import { History } from "./history.ts";
import { OverlayStore } from "./overlay.ts";
import { relativePath } from "./paths.ts";
import { DiskStore } from "./store.ts";
import { Tree } from "./tree.ts";
import type { Base, BaseRequest, Files, WorkTree } from "./types.ts";

const ADVICE = "Give the job `contents: read`, or set `fetch-depth: 0` on actions/checkout.";

interface NoBase {
  /** Why there is none, and what to set. */
  readonly missing: string;
  readonly isDue: boolean;
}

async function filesOfBase(workTree: WorkTree, changes: Changes): Promise<Files> {
  const { root, directory, inRepository } = workTree;
  const disk = workTree instanceof Tree ? workTree.store : new DiskStore();
  const inPlace = new Tree(workTree, new OverlayStore(disk, root, changes));
  if (inPlace.has("dbt_project.yml") || !workTree.has("dbt_project.yml")) return inPlace;
  const { formerDirectory, withMoves } = await import("./moved-project.ts");
  const former = formerDirectory(workTree, inPlace, changes);
  if (former === undefined) return inPlace;
  const moved = withMoves(changes, join(root, former), join(root, directory));
  return new Tree({ root, directory: former, inRepository }, new OverlayStore(disk, root, moved));
}

/** The work tree, the index and the refs stay as they are. */
export async function findBase(
  workTree: WorkTree,
  request: BaseRequest,
  token?: string,
  signal?: AbortSignal,
): Promise<Base | NoBase> {
  const { root, directory, inRepository } = workTree;
  if (!inRepository) {
    return {
      missing: "The project is not in a git repository. Check it out with git 2.18 or newer installed.",
      isDue: true,
    };
  }
  const history = new History(new Git(root, { signal }), token);
  try {
    const commit = baseCommit(history, request);
    const changes = await changesSince(history, commit);
    const project = join(root, directory);
    const changed = new Set<string>();
    const leftOut: string[] = [];
    for (const [path, { kind }] of changes) {
      const name = relativePath(project, path);
      changed.add(name);
      if (kind === "left-out") leftOut.push(name);
      // Git names a new submodule, but not its files.
      if (kind === "absent" && isFolder(path)) for (const file of workTree.list(name)) changed.add(file);
    }
    const files = await filesOfBase(workTree, changes).catch((error: unknown) =>
      error instanceof UserError ? error : Promise.reject(error),
    );
    if (files instanceof UserError) return { missing: files.message, isDue: true };
    return { commit: await commit, files, changed, leftOut };
  } catch (error) {
    if (error instanceof NothingNew) return { missing: error.message, isDue: false };
    if (!(error instanceof GitError)) throw error;
    return { missing: `The base commit could not be found: ${error.message}. ${ADVICE}`, isDue: true };
  }
}

function isFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export async function headCommit({ root, inRepository }: WorkTree): Promise<string | undefined> {
  return inRepository ? new History(new Git(root)).local("HEAD") : undefined;
}

/** Whether git tracks every one of the files, and for a link the file that it leads to. */
export async function isTracked(workTree: WorkTree, paths: readonly string[]): Promise<boolean> {
  if (paths.length === 0) return true;
  const { root, directory, inRepository } = workTree;
  const files = paths.map((path) => resolve(root, directory, path));
  if (!inRepository || !files.every(existsSync)) return false;
  const listing = await unlessGitFails(new Git(root).run(["ls-files", "-z", "--recurse-submodules"]));
  const tracked = new Set(listing?.split("\0"));
  return files.every((file) => tracked.has(relativePath(root, realpathSync.native(file))));
}
