import { posix } from "node:path";
import { UserError } from "../errors.ts";
import { type Base, findBase } from "../files/index.ts";
import type { WorkTree } from "../files/types.ts";
import type { Host } from "./host.ts";
import type { Options } from "./options.ts";

/** The base of a check, or why there is none. A plain `check` has neither. */
export type Against = { readonly base: Base } | { readonly base?: undefined; readonly why?: string };

export async function findAgainst(options: Options, host: Host, workTree: WorkTree): Promise<Against> {
  const request = options.base === undefined ? host.base : ({ kind: "merge-base", ref: options.base } as const);
  if (!request) return {};
  if (request.kind === "none") return { why: request.why };
  const found = await findBase(workTree, request, options.githubToken);
  return "missing" in found ? { why: found.missing } : { base: found };
}

const DBT_FILE = /(\.(sql|ya?ml|csv|py)|(^|\/)\.dbtignore)$/i;
/** Workflows are YAML too. */
const CI_FOLDER = /^(\.\.\/)*\.github\//;

/** A Markdown file counts by its docs blocks, and a link or a submodule by what it may lead to. */
function mayMatter(path: string, versions: readonly Base["files"][]): boolean {
  if (DBT_FILE.test(path)) return !CI_FOLDER.test(path);
  try {
    if (/\.md$/i.test(path))
      return versions.some((files) => files.has(path) && /\{%-?\s*docs\b/.test(files.text(path)));
    return posix.extname(path) === "" && !versions.some((files) => files.has(path));
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}

/** False only when no changed file can be one that a dbt project reads, so that it need not even be parsed. */
export function mayTouchDbt(base: Base, workTree: WorkTree, { setupSql }: Options): boolean {
  return [...base.changed].some((path) => setupSql.length > 0 || mayMatter(path, [workTree, base.files]));
}

/** Whether the change is likely to need a database. */
export function likelyRuns({ changed }: Base): boolean {
  return [...changed].some((path) => /\.(sql|csv)$/i.test(path) && !path.startsWith("../"));
}
