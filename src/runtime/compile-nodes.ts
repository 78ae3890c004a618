import { hasCode, isBuilt, type Node, type SqlNode } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { compileOffline, compileOn } from "../run/compile-node.ts";
import type { Outcome } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import type { Warehouse } from "../run/warehouse.ts";
import { sameReason } from "../select/selection.ts";
import { buildHead } from "./build-head.ts";
import { withMissingNeeds } from "./needs.ts";
import type { Run } from "./run.ts";

/** The nodes that must be built before these can ask the database about their parents. */
async function readBy(warehouse: Warehouse, project: Project, asking: readonly SqlNode[]): Promise<string[]> {
  const ids = new Set(asking.map(({ id }) => id));
  const needs = await withMissingNeeds(warehouse, project, sameReason(ids, ""));
  const isKept = (node: Node): boolean =>
    warehouse.database.reused && isBuilt(node) && warehouse.mayHold(node.relation);
  return [...needs.keys()].filter(
    (id) =>
      !ids.has(id) || (!isKept(nodeOf(project, id)) && project.graph.childrenOf(id).some((child) => needs.has(child))),
  );
}

/** Builds what the asking nodes read, if they read anything. */
async function buildParents(
  run: Run,
  warehouse: Warehouse,
  project: Project,
  asking: readonly SqlNode[],
): Promise<Runner | undefined> {
  const read = await readBy(warehouse, project, asking);
  if (read.length === 0) return undefined;
  return (await buildHead(run, warehouse, { project, selection: sameReason(read, "") })).runner;
}

/** The same, after the seeds, sources and models with a fixture among `ids` have got their tables. */
async function buildInputsAndParents(
  run: Run,
  warehouse: Warehouse,
  project: Project,
  asking: readonly SqlNode[],
  ids: ReadonlySet<string>,
): Promise<Runner> {
  // When a template asks the database, all seeds go first, as it may look for one that it does not `ref`.
  const isLoaded = ({ id, kind }: Node): boolean =>
    kind === "seed" ? asking.length > 0 || ids.has(id) : kind === "model" && ids.has(id) && project.fixtures.has(id);
  const selection = sameReason(
    [...project.nodes.values()].filter(isLoaded).map(({ id }) => id),
    "",
  );
  const { runner } = await buildHead(run, warehouse, { project, selection, sourcesOf: ids });
  const due = new Set((await readBy(warehouse, project, asking)).filter((id) => !selection.has(id)));
  await runner.prepare(due);
  await runner.run({ due, testsGate: false });
  return runner;
}

export interface CompiledNodes {
  readonly outcomes: ReadonlyMap<string, Outcome>;
  /** Absent when no database had to start. */
  readonly warehouse?: Warehouse;
}

/**
 * The SQL of each node. A database starts only if a template asks one, or with `loadsInputs`, which gives the seeds
 * and sources among the nodes their tables.
 */
export async function compileNodes(
  run: Run,
  project: Project,
  ids: ReadonlySet<string>,
  loadsInputs = false,
): Promise<CompiledNodes> {
  const { keepDatabase, setupSql, templateDatabase } = run.options;
  const startsEmpty = !loadsInputs && !keepDatabase && setupSql.length === 0 && templateDatabase === undefined;
  const offline = run.compilerOf(project, { mayExist: () => !startsEmpty });
  const outcomes = new Map<string, Outcome>();
  const asking: SqlNode[] = [];
  for (const node of [...ids].map((id) => nodeOf(project, id)).filter(hasCode)) {
    if (node.kind === "operation") continue;
    const outcome = await compileOffline(offline, node);
    if (outcome) outcomes.set(node.id, outcome);
    else asking.push(node);
  }
  if (asking.length === 0 && !loadsInputs) return { outcomes };

  const warehouse = await run.openWarehouse();
  const build = loadsInputs && !warehouse.database.reused ? buildInputsAndParents : buildParents;
  const built = await build(run, warehouse, project, asking, ids);
  const compiler = built?.compiler ?? run.compilerOf(project);
  for (const node of asking) {
    // A node that was just built would now compile as a later run of itself.
    const { sql, sqlMayHoldValues } = built?.outcomes.get(node.id) ?? {};
    const outcome = sql === undefined ? await compileOn(warehouse.database, compiler, node) : undefined;
    outcomes.set(node.id, outcome ?? { status: "success", sql, sqlMayHoldValues });
  }
  return { outcomes, warehouse };
}
