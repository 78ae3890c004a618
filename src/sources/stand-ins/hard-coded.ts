import { addTo } from "../../group.ts";
import type { BoundProject } from "../../lineage/bound-project.ts";
import { hasRelation, isBuilt, type RelationName } from "../../project/nodes.ts";
import { undeclaredSource } from "../../project/other-projects.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type TableRef, warehouseOf } from "../../sql/index.ts";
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
  return ids.flatMap((reader) =>
    bound
      .queriesOf(reader)
      .flatMap(({ unresolved }) => unresolved)
      .flatMap(({ kind, node: table }) => {
        if (kind !== "table" || table.kind !== "table") return [];
        const relation = relationOf(bound.project, table);
        return relation ? { reader, table, relation, onBase } : [];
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
  exists(relation: RelationName): boolean;
}

/** The tables that the SQL names without `ref()` or `source()`, less those whose absence may be the change's fault. */
export function hardCodedTables({ head, base, startsDiffer, exists }: HardCodedRequest): Wanted[] {
  const { project } = head.bound;
  const nodes = [...project.nodes.values(), ...(base?.bound.project.nodes.values() ?? [])];
  const built = new Set(
    nodes
      .filter(hasRelation)
      .filter(isBuilt)
      .map(({ relation }) => sqlName(relation)),
  );
  const byTable = new Map<string, Mention[]>();
  for (const mention of [
    ...mentionsIn(head.bound, head.ids, false),
    ...(base ? mentionsIn(base.bound, base.ids, true) : []),
  ])
    addTo(byTable, sqlName(mention.relation), mention);
  return [...byTable].flatMap(([name, mentions]): Wanted[] => {
    const [first] = mentions;
    if (!first || first.onBase || built.has(name) || exists(first.relation)) return [];
    const { table, relation, reader } = first;
    const isOld = mentions.some(
      (mention) =>
        mention.onBase || (base && !base.ids.includes(mention.reader) && base.bound.project.nodes.has(mention.reader)),
    );
    // A new name with no schema is more likely a misspelt CTE than a table.
    if (isOld ? startsDiffer : table.schema === undefined) return [];
    const sourceName = [table.database, table.schema ?? relation.schema].filter(Boolean).join(".");
    const { location } = nodeOf(project, reader);
    const source = undeclaredSource({ package: "hard-coded", sourceName, name: table.name, location }, relation);
    return [{ source, isOpen: true, readers: [...new Set(mentions.map((mention) => mention.reader))] }];
  });
}
