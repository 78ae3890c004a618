import { placeInTemplate } from "../compile/places.ts";
import type { Location } from "../errors.ts";
import { displayName, type Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Finding } from "../report/model.ts";
import type { Unresolved } from "../sql/index.ts";
import type { BoundProject } from "./bound-project.ts";

/** The references of a node's SQL that Postgres would refuse, as no relation in their reach has such a column. */
export function missingColumns(bound: BoundProject, id: string): Unresolved[] {
  return (
    bound.bindingOf(id)?.unresolved.filter(({ kind, wildcards }) => kind === "column" && wildcards.length === 0) ?? []
  );
}

function locationOf(bound: BoundProject, node: Node, { node: { at } }: Unresolved): Location {
  const sql = bound.sqlOf(node.id);
  return (at !== undefined && sql !== undefined && placeInTemplate(node, sql, at)) || node.location;
}

/**
 * A finding for each column that one of these models reads, and that the change takes from a node above it. Postgres
 * names only the first such reference of a model, and a model that is skipped is not asked at all.
 */
export function goneColumns(
  head: BoundProject,
  base: BoundProject,
  unbuilt: readonly string[],
  renames: ReadonlyMap<string, string>,
): Finding[] {
  const { project } = head;
  const has = (bound: BoundProject, id: string, name: string): boolean =>
    bound.project.nodes.has(id) && bound.tableOf(id).columns.some((column) => column.name === name);
  return unbuilt.flatMap((id) => {
    const missing = new Map(
      missingColumns(head, id)
        .toReversed()
        .map((reference) => [reference.name, reference]),
    );
    const above = missing.size > 0 ? [...project.graph.withAncestors(nodeOf(project, id).parents)] : [];
    return [...missing.values()].reverse().flatMap((reference): Finding[] => {
      const { name } = reference;
      const loser = above.findLast((other) => has(base, renames.get(other) ?? other, name) && !has(head, other, name));
      if (loser === undefined) return [];
      const message = `It reads \`${name}\`, which is gone from \`${displayName(nodeOf(project, loser))}\`.`;
      return [
        {
          kind: "column-removed",
          node: id,
          level: "warn",
          message,
          location: locationOf(head, nodeOf(project, id), reference),
        },
      ];
    });
  });
}
