import { orRefusal } from "../../database/refusals.ts";
import { hasRelation, isEphemeral, isView, type Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { sqlName } from "../../run/warehouse.ts";
import type { CompareContext } from "../context.ts";
import { nameOf } from "../replay.ts";

/** How many views Postgres may have to write out to read one. */
const MOST_EXPANDED = 16;

/** The views at which the count of written-out views must start anew, each after those that it reads. */
function deepViews(project: Project, ids: Iterable<string>): Node[] {
  const wanted = project.buildGraph.withAncestors(ids);
  const sizes = new Map<string, number>();
  const deep: Node[] = [];
  for (const node of project.nodes.values()) {
    if (!wanted.has(node.id) || !(isView(node) || isEphemeral(node))) continue;
    // A model that names its parent twice has it written out twice.
    const read = node.references.map((reference) => sizes.get(project.resolver.find(reference, node)?.id ?? "") ?? 0);
    const size = read.reduce((sum, one) => sum + one, 1);
    const isDeep =
      size > MOST_EXPANDED && isView(node) && project.buildGraph.childrenOf(node.id).some((id) => wanted.has(id));
    if (isDeep) deep.push(node);
    sizes.set(node.id, isDeep ? 1 : size);
  }
  return deep;
}

/**
 * Makes some views read a copy of their rows. Each affected view is read to compare it, and in a diamond of views
 * that costs twice as much at each level. A view that fails when it is read stays as it is, to be reported.
 */
export async function storeDeepViews({ head, base, affected, replayer }: CompareContext): Promise<void> {
  const built = [...affected].filter((id) => head.outcomes.get(id)?.status === "success");
  const ofHead = deepViews(head.compiler.project, built).filter(
    ({ id }) => head.outcomes.get(id)?.status === "success",
  );
  const ofBase = base ? deepViews(base.project, base.runner.outcomes.keys()) : [];
  const views = [
    ...ofHead.filter(hasRelation).map(({ relation }) => sqlName(relation)),
    ...ofBase.flatMap(({ id }) => base?.tableOf(id) ?? []),
  ];
  for (const view of views)
    await head.warehouse.database.withConnection(async (connection) => {
      const copy = await replayer.table(connection, `table ${view}`);
      if (copy)
        await orRefusal(
          connection.query(`analyze ${nameOf(copy)}; create or replace view ${view} as table ${nameOf(copy)}`),
        );
    });
}
