import { posix } from "node:path";
import { Relation } from "../compile/context/relation.ts";
import { DBT_VERSION, type Invocation } from "../compile/invocation.ts";
import { type FreshnessLimit, isBuilt, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { type Outcome, shownSql } from "../run/outcome.ts";
import type { TargetFolder } from "./target-folder.ts";

/** Where dbt's JSON files go, and the invocation that they tell of. */
export interface ArtifactContext {
  readonly target: TargetFolder;
  readonly invocation: Invocation;
}

/** A file that holds many nodes becomes a folder of them, as in dbt. */
function compiledPath(node: Node): string {
  const ownsFile = node.kind !== "snapshot" && node.path.toLowerCase().endsWith(".sql");
  const name = node.kind === "test" ? node.relation.identifier : node.name;
  const path = ownsFile
    ? node.path
    : `${node.path}/${node.kind === "operation" ? "hooks/" : ""}${name.replace(/[^\p{L}\p{N}_.-]/gu, "_").slice(0, 200)}.sql`;
  // A folder such as `../shared` must not lead out of the target folder.
  return `compiled/${node.package}${posix.join("/", path)}`;
}

export function writeCompiled(target: TargetFolder, node: Node, sql: string): void {
  target.write(compiledPath(node), sql);
}

/** Writes one of dbt's JSON files, with the heading that they all have. */
export function writeArtifact(
  { target, invocation }: ArtifactContext,
  file: string,
  schema: string,
  body: object,
  metadata: object = {},
): void {
  const heading = {
    dbt_schema_version: `https://schemas.getdbt.com/dbt/${schema}.json`,
    dbt_version: DBT_VERSION,
    generated_at: new Date().toISOString(),
    invocation_id: invocation.id,
    env: {},
  };
  target.write(file, JSON.stringify({ metadata: { ...heading, ...metadata }, ...body }));
}

function timing({ seconds = 0 }: Outcome): object {
  return { timing: [], thread_id: "MainThread", execution_time: seconds, adapter_response: {} };
}

function elapsed({ startedAt }: Invocation): number {
  return (Date.now() - startedAt.getTime()) / 1000;
}

export function writeRunResults(
  context: ArtifactContext,
  project: Project,
  outcomes: ReadonlyMap<string, Outcome>,
): void {
  const { command, database } = context.invocation;
  const results = [...outcomes].flatMap(([id, outcome]) => {
    const node = nodeOf(project, id);
    if (node.kind === "source") return [];
    return {
      status: outcome.inEphemeral ? "skipped" : outcome.status,
      ...timing(outcome),
      message: outcome.message ?? null,
      failures: outcome.failures ?? null,
      unique_id: id,
      compiled: outcome.sql !== undefined,
      compiled_code: shownSql(outcome) ?? null,
      relation_name: isBuilt(node) ? Relation.of(database, node.relation).render() : null,
    };
  });
  writeArtifact(context, "run_results.json", "run-results/v6", {
    results,
    elapsed_time: elapsed(context.invocation),
    args: { which: command },
  });
}

export function writeFreshness(
  context: ArtifactContext,
  project: Project,
  outcomes: ReadonlyMap<string, Outcome>,
): void {
  const limit = (given: FreshnessLimit | undefined): object => given ?? { count: null, period: null };
  const results = [...outcomes].flatMap(([id, outcome]): object[] => {
    const node = nodeOf(project, id);
    if (node.kind !== "source") return [];
    const { freshness: measured, status } = outcome;
    // dbt leaves out a source whose check could not be made.
    if (!measured) return [];
    const { warnAfter, errorAfter, filter = null } = node.freshness ?? {};
    return [
      {
        unique_id: id,
        max_loaded_at: measured.newest ?? "0001-01-01T00:00:00Z",
        snapshotted_at: measured.checkedAt,
        max_loaded_at_time_ago_in_s: measured.ageSeconds,
        status,
        criteria: { warn_after: limit(warnAfter), error_after: limit(errorAfter), filter },
        ...timing(outcome),
      },
    ];
  });
  writeArtifact(context, "sources.json", "sources/v3", { results, elapsed_time: elapsed(context.invocation) });
}
