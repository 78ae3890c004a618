import { posix } from "node:path";
import { UserError } from "../errors.ts";
import { type Base, Git, GitError } from "../files/index.ts";
import type { Files, WorkTree } from "../files/types.ts";
import type { Options } from "../options/options.ts";

/** What dbt may read wherever it lies, as a package or a configured path can be anywhere. */
const DBT_FILE = /(\.(sql|ya?ml|csv|py)|\.(sql|md)\.(j2|jinja2?)|(^|\/)\.dbtignore|^(\.\.\/)*\.env)$/i;
/** Workflows are YAML too. */
const WORKFLOW = /^(\.\.\/)*\.github\/workflows\/[^/]+\.ya?ml$/;
const PICTURE_OR_NOTE = /(\.(png|jpe?g|gif|svg|webp|pdf|txt)|(^|\/)\.git\w+|(^|\/)CODEOWNERS)$/i;
const USUAL_FOLDERS = /^(models|seeds|snapshots|tests|macros|analyses|functions|checks|osi|OSI|fixtures)\//;
const PROJECT_FILE = "dbt_project.yml";
const LINK_MODE = "120000";

/** Without parsing the project: a folder is its own when dbt looks there anyway, or `dbt_project.yml` has its name. */
function mayBeInDbtFolder(path: string, versions: readonly Files[]): boolean {
  const top = /^(?:\.\.\/)*(?!\.\.\/)[^/]+(?=\/)/.exec(path)?.[0];
  if (top === undefined) return false;
  const names = (files: Files): boolean =>
    files.has(PROJECT_FILE) &&
    files
      .text(PROJECT_FILE)
      .split(/["'\s,[\]]+/)
      .some((word) => `${posix.normalize(word)}/`.startsWith(`${top}/`));
  return USUAL_FOLDERS.test(path) || versions.some(names);
}

/**
 * In the project's folders only what is known to be harmless does not count: a picture, a note, or Markdown without a
 * docs block. A linked folder or a submodule counts by what it may hold.
 */
function mayMatter(path: string, versions: readonly Files[]): boolean {
  if (DBT_FILE.test(path)) return !WORKFLOW.test(path);
  const holders = versions.filter((files) => files.has(path));
  if (holders.length === 0 || versions.some((files) => files.list(path).length > 0)) return true;
  if (/\.md$/i.test(path)) return holders.some((files) => /\{%[-+]?\s*docs\b/.test(files.text(path)));
  return !PICTURE_OR_NOTE.test(path) && mayBeInDbtFolder(path, versions);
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
  return [...changed].some((path) => /\.(sql|csv|j2|jinja2?)$/i.test(path) && !path.startsWith("../"));
}
