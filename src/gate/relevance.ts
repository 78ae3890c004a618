import { posix } from "node:path";
import { UserError } from "../errors.ts";
import { type Base, Git, GitError } from "../files/index.ts";
import type { Files, WorkTree } from "../files/types.ts";
import type { Options } from "./options.ts";

const DBT_FILE = /(\.(sql|ya?ml|csv|py)|(^|\/)\.dbtignore)$/i;
/** Workflows are YAML too. */
const WORKFLOW = /^(\.\.\/)*\.github\/workflows\/[^/]+\.ya?ml$/;
const LINK_MODE = "120000";

/** A Markdown file counts by its docs blocks, and a linked folder or a submodule by what it may hold. */
function mayMatter(path: string, versions: readonly Files[]): boolean {
  if (DBT_FILE.test(path)) return !WORKFLOW.test(path);
  const holders = versions.filter((files) => files.has(path));
  if (holders.length === 0 || versions.some((files) => files.list(path).length > 0)) return true;
  return /\.md$/i.test(path) && holders.some((files) => /\{%[-+]?\s*docs\b/.test(files.text(path)));
}

/** A link such as `models/a.sql` changes with the file that it leads to, whatever that one is called. */
async function changedLinks(base: Base, workTree: WorkTree): Promise<string[]> {
  const listing = await new Git(workTree.root).run(["ls-files", "--stage", "-z"]);
  return listing
    .split("\0")
    .filter((entry) => entry.startsWith(LINK_MODE))
    .map((entry) => posix.relative(`/${workTree.directory}`, `/${entry.slice(entry.indexOf("\t") + 1)}`))
    .filter((path) => DBT_FILE.test(path) || /\.md$/i.test(path))
    .filter((path) => workTree.origin(path) !== base.files.origin(path));
}

/** False only when no changed file can be one that a dbt project reads, so that it need not even be parsed. */
export async function mayTouchDbt(base: Base, workTree: WorkTree, { setupSql }: Options): Promise<boolean> {
  const matters = (path: string): boolean => setupSql.length > 0 || mayMatter(path, [workTree, base.files]);
  try {
    return [...base.changed].some(matters) || (await changedLinks(base, workTree)).some(matters);
  } catch (error) {
    if (error instanceof UserError || error instanceof GitError) return true;
    throw error;
  }
}

/** Whether the change is likely to need a database. */
export function likelyRuns({ changed }: Base): boolean {
  return [...changed].some((path) => /\.(sql|csv)$/i.test(path) && !path.startsWith("../"));
}
