import { configText } from "../project/config.ts";
import { spread } from "../project/graph.ts";
import { isBuilt, isEphemeral, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { sqlName, type Warehouse } from "../run/warehouse.ts";
import { type Selection, withNeeds } from "../select/selection.ts";

const VIEWS = ["view", "materialized_view"];
const materializationOf = (node: Node): string => configText(node, "materialized") ?? "";

/** The views that Postgres drops along with the relations that these nodes replace. */
function droppedWith(project: Project, ids: Iterable<string>, fullRefresh: boolean): ReadonlyMap<string, string> {
  const isReplaced = (node: Node): boolean =>
    isBuilt(node) && (fullRefresh || ["table", "view"].includes(materializationOf(node)));
  const follows = (node: Node): boolean =>
    node.kind === "source" || isEphemeral(node) || VIEWS.includes(materializationOf(node));
  return spread(
    [...ids].filter((id) => isReplaced(nodeOf(project, id))),
    (id) => project.buildGraph.childrenOf(id).filter((child) => follows(nodeOf(project, child))),
  );
}

/**
 * The selection, and what it reads that the database lacks. `rebuilds` says how the selected nodes are then built, if
 * they are.
 */
export async function withMissingNeeds(
  warehouse: Warehouse,
  project: Project,
  selection: Selection,
  rebuilds?: { readonly fullRefresh: boolean },
): Promise<Selection> {
  if (!warehouse.database.reused) return withNeeds(project, selection);
  const dropped = rebuilds && droppedWith(project, selection.keys(), rebuilds.fullRefresh);
  const hasFunctions = [...project.nodes.values()].some(({ kind }) => kind === "function");
  const functions = hasFunctions ? await warehouse.functions() : undefined;
  return withNeeds(project, selection, (node) =>
    node.kind === "function"
      ? (functions?.has(sqlName(node.relation)) ?? false)
      : isBuilt(node) && warehouse.mayHold(node.relation) && !dropped?.has(node.id),
  );
}
