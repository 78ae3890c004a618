import { addTo } from "../../group.ts";
import type { BoundProject } from "../../lineage/bound-project.ts";
import { inputsOf } from "../../project/inputs.ts";
import { isBuilt, type Node, type RelationName } from "../../project/nodes.ts";
import { undeclaredSource } from "../../project/other-projects.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { sqlName } from "../../run/warehouse.ts";
import { nodesIn, type TableRef, warehouseOf } from "../../sql/index.ts";
import { storedTable } from "../../sql/stored-names.ts";
import type { Wanted } from "./view.ts";

const POSTGRES_CATALOGS = /^(pg_|information_schema$)/;

interface Mention {
  readonly reader: string;
  readonly table: TableRef;
  readonly relation: RelationName;
  readonly onBase: boolean;
}

/** Nothing for a table that cannot be made: one in Postgres's catalog, or in another of its databases. */
function relationOf({ dialect }: Project, table: TableRef): RelationName | undefined {
  const warehouse = warehouseOf(dialect);
  if (!warehouse && table.database !== undefined) return undefined;
  const { schema, name } = warehouse ? storedTable(warehouse, table) : table;
  if (POSTGRES_CATALOGS.test(schema ?? name)) return undefined;
  return { schema: schema ?? "public", identifier: name, quoting: { database: true, schema: true, identifier: true } };
}

function mentionsIn(bound: BoundProject, ids: readonly string[], onBase: boolean): Mention[] {
  const { project } = bound;
  // The binder knows a declared source by its table's name, but only `source()` gets it rows.
  const declared = new Set(
    [...project.nodes.values()].flatMap((node) => (node.kind === "source" ? sqlName(node.relation) : [])),
  );
  return ids.flatMap((reader) =>
    bound.queriesOf(reader).flatMap(({ query, unresolved }) => {
      const unknown = new Set(unresolved.flatMap(({ kind, node }) => (kind === "table" ? node : [])));
      const inputs = inputsOf(project, nodeOf(project, reader)).relations.map(({ relation }) => sqlName(relation));
      return nodesIn(query).flatMap((table) => {
        const relation = table.kind === "table" && relationOf(project, table);
        if (!relation) return [];
        const name = sqlName(relation);
        const isSource = table.schema !== undefined && declared.has(name) && !inputs.includes(name);
        return unknown.has(table) || isSource ? { reader, table, relation, onBase } : [];
      });
    }),
  );
}

export interface Readers {
  readonly bound: BoundProject;
  readonly ids: readonly string[];
}

export interface HardCodedRequest {
  readonly head: Readers;
  readonly base: Readers | undefined;
  /** Whether the base may have made a table in a step that the change edits, such as a hook. */
  readonly startsDiffer: boolean;
  /** Whether the run builds this node of the head. */
  isDue(id: string): boolean;
  exists(relation: RelationName): boolean;
}

/** The tables that the SQL names without `ref()` or `source()`, less those whose absence may be the change's fault. */
export function hardCodedTables({ head, base, startsDiffer, isDue, exists }: HardCodedRequest): Wanted[] {
  const { project } = head.bound;
  const nodes = [...project.nodes.values(), ...(base?.bound.project.nodes.values() ?? [])];
  const namesOf = (some: readonly Node[]): Set<string> =>
    new Set(some.filter(isBuilt).map(({ relation }) => sqlName(relation)));
  const built = namesOf(nodes);
  const leftOut = namesOf([...project.nodes.values()].filter(({ id }) => !isDue(id)));
  const byTable = new Map<string, Mention[]>();
  for (const mention of [
    ...mentionsIn(head.bound, head.ids, false),
    ...(base ? mentionsIn(base.bound, base.ids, true) : []),
  ])
    addTo(byTable, sqlName(mention.relation), mention);
  return [...byTable].flatMap(([name, mentions]): Wanted[] => {
    const [first] = mentions;
    if (!first || first.onBase || exists(first.relation)) return [];
    const { table, relation, reader } = first;
    const isOld = mentions.some(
      (mention) =>
        mention.onBase || (base && !base.ids.includes(mention.reader) && base.bound.project.nodes.has(mention.reader)),
    );
    // Production has the table of a model that this run leaves out.
    if (built.has(name) && !((isOld || !base) && leftOut.has(name))) return [];
    const readers = [...new Set(mentions.map((mention) => mention.reader))];
    // A new name with no schema is more likely a misspelt CTE than a table, unless several nodes have it.
    if (isOld ? startsDiffer : table.schema === undefined && (base || readers.length === 1)) return [];
    const sourceName = [table.database, table.schema ?? relation.schema].filter(Boolean).join(".");
    const { location } = nodeOf(project, reader);
    const source = undeclaredSource({ package: "hard-coded", sourceName, name: table.name, location }, relation);
    return [{ source, isOpen: true, readers }];
  });
}
