import { placeInTemplate } from "../compile/places.ts";
import type { Location } from "../errors.ts";
import { spread } from "../project/graph.ts";
import { displayName, type Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Finding } from "../report/model.ts";
import { Lineage, type Unresolved } from "../sql/index.ts";
import type { BoundProject, BoundQuery } from "./bound-project.ts";

interface MissingColumn {
  readonly query: BoundQuery;
  readonly reference: Unresolved;
}

/** The references of a node's SQL that Postgres would refuse, as no relation in their reach has such a column. */
export function missingColumns(bound: BoundProject, id: string): MissingColumn[] {
  return bound
    .queriesOf(id)
    .flatMap((query) =>
      query.unresolved
        .filter(({ kind, wildcards }) => kind === "column" && wildcards.length === 0)
        .map((reference) => ({ query, reference })),
    );
}

function locationOf(node: Node, { query, reference }: MissingColumn): Location {
  const { at } = reference.node;
  return (at !== undefined && placeInTemplate(node, query.sql, at)) || node.location;
}

/** The topmost node that loses the column, of those through which it reached the reference on the base. */
function loserOf(
  head: BoundProject,
  base: BoundProject,
  { query, reference: { name, ranges } }: MissingColumn,
  renames: ReadonlyMap<string, string>,
): Node | undefined {
  const has = (bound: BoundProject, id: string): boolean => bound.tableOf(id).columns.some((one) => one.name === name);
  const isNew = (id: string): boolean => !base.project.nodes.has(renames.get(id) ?? id);
  const loses = (id: string): boolean => !isNew(id) && has(base, renames.get(id) ?? id) && !has(head, id);
  const passesOn = (id: string): boolean => loses(id) || (isNew(id) && !has(head, id));
  const lineage = new Lineage(query);
  const read = ranges.flatMap(({ item }) => lineage.tablesOf(item)).filter(passesOn);
  const above = spread(read, (id) => head.project.buildGraph.parentsOf(id).filter(passesOn));
  const loser = [...above.keys()].findLast(loses);
  return loser === undefined ? undefined : nodeOf(head.project, loser);
}

/**
 * A finding for each column that the model reads, and that the change takes from a node above it. Postgres names only
 * the first such reference of a model, and a model that is skipped is not asked at all.
 */
export function goneColumns(
  head: BoundProject,
  base: BoundProject,
  id: string,
  renames: ReadonlyMap<string, string>,
): Finding[] {
  const findings = new Map<string, Finding>();
  for (const missing of missingColumns(head, id)) {
    const loser = loserOf(head, base, missing, renames);
    if (!loser) continue;
    const message = `It reads \`${missing.reference.name}\`, which is gone from \`${displayName(loser)}\`.`;
    if (findings.has(message)) continue;
    const location = locationOf(nodeOf(head.project, id), missing);
    findings.set(message, { kind: "column-removed", node: id, level: "warn", message, location });
  }
  return [...findings.values()];
}
