import { basename, dirname, join } from "node:path";
import { load } from "js-yaml";
import { UserError } from "../errors.ts";
import type { Changes } from "./changes.ts";
import { isInside, relativePath } from "./paths.ts";
import type { Files, WorkTree } from "./types.ts";
import { PACKAGE_FOLDERS } from "./work-tree.ts";

const PROJECT_FILE = "dbt_project.yml";

function nameIn(files: Files, file: string): unknown {
  const text = files.text(file);
  try {
    return (load(text, { json: true }) as { name?: unknown } | null)?.name;
  } catch {
    // Reading the project says what is wrong with the file.
    return undefined;
  }
}

/**
 * The folder, from the root, of the base's project that the change moved to the work tree's. It is the one of the same
 * name, or else the only one that is gone without a successor. There is none for a new project.
 */
export function formerDirectory(workTree: WorkTree, before: Files, changes: Changes): string | undefined {
  const { root, directory } = workTree;
  const project = join(root, directory);
  const files = [...changes.keys()]
    .filter((path) => basename(path) === PROJECT_FILE)
    .map((path) => relativePath(project, path))
    .filter((file) => !file.split("/").some((name) => PACKAGE_FOLDERS.includes(name)));
  const gone = files.filter((file) => before.has(file) && !workTree.has(file));
  const namesakes = gone.filter((file) => nameIn(before, file) === nameIn(workTree, PROJECT_FILE));
  const arrived = files.filter((file) => workTree.has(file) && !before.has(file));
  const taken = new Set(arrived.map((file) => nameIn(workTree, file)));
  const [found, ...others] = namesakes.length > 0 ? namesakes : gone.filter((file) => !taken.has(nameIn(before, file)));
  if (found === undefined) return undefined;
  if (others.length === 0) return relativePath(root, dirname(join(project, found)));
  throw new UserError("The change moves several dbt projects, and their names do not tell which one this was.");
}

/** Notes the files that only moved with their project, so that a seed or fixture does not count as edited. */
export function withMoves(changes: Changes, from: string, to: string): Changes {
  const moved = new Map(changes);
  for (const [path, former] of changes) {
    if (former.kind !== "file" || !isInside(from, path)) continue;
    const movedTo = join(to, relativePath(from, path));
    const there = changes.get(movedTo);
    if (there?.kind === "absent" && there.blobNow === former.blob) moved.set(path, { ...former, movedTo });
  }
  return moved;
}
