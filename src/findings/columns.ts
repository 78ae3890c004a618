import type { Compiler } from "../compile/compiler.ts";
import type { Database } from "../database/types.ts";
import { BoundProject } from "../lineage/bound-project.ts";
import { ColumnInputs } from "../lineage/columns.ts";
import { compileRun, laterRuns, quietCompiler } from "../lineage/compile-run.ts";
import { editOf, withReaches } from "../lineage/edits.ts";
import { goneColumns, missingColumns } from "../lineage/gone-columns.ts";
import { grammarOf } from "../lineage/grammar.ts";
import { isIncremental } from "../lineage/materializations.ts";
import { storedColumns } from "../lineage/stored-tables.ts";
import { hasCode, hasRelation, isEphemeral, type Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Edit, Finding } from "../report/model.ts";
import type { BaseBuild } from "../run/base/build.ts";
import type { Outcome } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import { sqlName } from "../run/warehouse.ts";
import type { Selection } from "../select/selection.ts";
import type { ProjectDiff } from "./project-diff.ts";

/** One version of the project, as a check has run it. */
interface Side {
  readonly compiler: Compiler;
  outcomeOf(id: string): Outcome | undefined;
  /** The SQL name of what the database has for a node, if it may have anything. */
  tableOf(node: Node): string | undefined;
}

const isQuery = ({ kind }: Node): boolean => kind === "model" || kind === "snapshot";

/** Binds these nodes. Those above them that were not built are compiled, and the binder works out their columns. */
export async function bindSide(
  database: Database,
  side: Side,
  ids: Iterable<string>,
  isBound: (node: Node) => boolean = isQuery,
): Promise<BoundProject> {
  const compiler = quietCompiler(side.compiler);
  const { project } = compiler;
  const wanted = new Set(ids);
  const sql = new Map<string, string | undefined>();
  const tables = new Map<string, string>();
  const asked = new Set(wanted);
  for (const id of wanted) {
    const node = nodeOf(project, id);
    const table = database.engine === "pg-mem" ? undefined : side.tableOf(node);
    if (table !== undefined) tables.set(id, table);
    if (!hasCode(node) || !isBound(node) || (table !== undefined && !asked.has(id))) continue;
    sql.set(id, side.outcomeOf(id)?.sql ?? (await compileRun(database, compiler, node, "first"))?.sql);
    for (const parent of node.parents) wanted.add(parent);
  }
  const later = await laterRuns(database, compiler, sql.keys());
  const columnsOf = await storedColumns(database, tables);
  return new BoundProject(project, await grammarOf(compiler), {
    sqlOf: (id) => sql.get(id),
    laterSqlOf: (id) => later.get(id)?.sql,
    columnsOf,
  });
}

export function headSide({ compiler, outcomes }: Pick<Runner, "compiler" | "outcomes">): Side {
  return {
    compiler,
    outcomeOf: (id) => outcomes.get(id),
    tableOf(node) {
      const isThere = node.kind === "source" || (outcomes.get(node.id)?.status === "success" && !isEphemeral(node));
      return isThere && hasRelation(node) ? sqlName(node.relation) : undefined;
    },
  };
}

/** What the change does not reach, the base shares with the head. */
export function baseSide(
  head: Side,
  compiler: Compiler,
  built: BaseBuild | undefined,
  affected: ReadonlySet<string>,
): Side {
  const isShared = (id: string): boolean => !affected.has(id) && head.compiler.project.nodes.has(id);
  return {
    compiler,
    outcomeOf: (id) => (isShared(id) ? head.outcomeOf(id) : built?.runner.outcomes.get(id)),
    tableOf: (node) =>
      built?.tableOf(node.id) ?? (isShared(node.id) || node.kind === "source" ? head.tableOf(node) : undefined),
  };
}

/** The lineage of the head's models that ran. It is read on first use, as many checks need none. */
export function headLineage(head: Runner, selection: Selection): () => Promise<ColumnInputs> {
  const { project } = head.compiler;
  const read = async (): Promise<ColumnInputs> => {
    const ids = project.graph.withAncestors(selection.keys());
    return new ColumnInputs(await bindSide(head.warehouse.database, headSide(head), ids));
  };
  let lineage: Promise<ColumnInputs> | undefined;
  return () => {
    lineage ??= read();
    return lineage;
  };
}

/** Both versions of the project, bound. */
export interface BoundSides {
  readonly head: ColumnInputs;
  readonly base: BoundProject;
  /** The head's ids of the nodes whose queries both have: the changed ones, and those that did not build. */
  readonly ids: ReadonlySet<string>;
}

export interface ColumnReview {
  readonly sides?: BoundSides;
  readonly edits: readonly Edit[];
  readonly findings: readonly Finding[];
}

/** What lineage says of a change: the columns that it touches, and the references that it breaks. */
export async function reviewColumns(
  { changes, affected, renames }: ProjectDiff,
  { chosen, selection }: Readonly<Record<"chosen" | "selection", Selection>>,
  head: Runner,
  lineage: () => Promise<ColumnInputs>,
  base: { readonly compiler: Compiler; readonly built: BaseBuild | undefined },
): Promise<ColumnReview> {
  const { project } = head.compiler;
  const onBase = (ids: Iterable<string>): string[] =>
    [...ids].map((id) => renames.get(id) ?? id).filter((id) => base.compiler.project.nodes.has(id));
  const isChecked = (id: string): boolean => chosen.has(id) || isEphemeral(nodeOf(project, id));
  const queries = [...affected].filter((id) => isQuery(nodeOf(project, id)) && isChecked(id));
  const edited = queries.filter((id) => changes.has(id) && onBase([id]).length > 0);
  const hasFailures = queries.some((id) => ["error", "skipped"].includes(head.outcomes.get(id)?.status ?? ""));
  // A shard also builds the changed models above its own.
  const changed = [...project.graph.withAncestors(selection.keys())].filter(
    (id) => changes.has(id) && isQuery(nodeOf(project, id)),
  );
  if (edited.length + changed.length === 0 && !hasFailures) return { edits: [], findings: [] };

  const inputs = await lineage();
  // Postgres has accepted the query of a model that was built, but not yet that of its later runs.
  const unproven = queries.filter(
    (id) => head.outcomes.get(id)?.status !== "success" || isIncremental(nodeOf(project, id)),
  );
  const broken = unproven.filter((id) => missingColumns(inputs.bound, id).length > 0);
  const side = baseSide(headSide(head), base.compiler, base.built, affected);
  const bindBase = (ids: Iterable<string>): Promise<BoundProject> =>
    bindSide(head.warehouse.database, side, onBase(ids));
  const ids = new Set([...changed, ...unproven.filter((id) => chosen.has(id))]);
  const before = await bindBase([...edited, ...ids, ...project.buildGraph.withAncestors(broken)]);
  const touched = edited.flatMap((id) => editOf(inputs.bound, before, id, renames) ?? []);
  return {
    sides: { head: inputs, base: before, ids },
    edits: await withReaches(touched, inputs, () => bindBase(affected), renames),
    findings: broken.flatMap((id) => goneColumns(inputs.bound, before, id, renames)),
  };
}
