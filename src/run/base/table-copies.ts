import type { Connection } from "../../database/types.ts";
import { qualifiedName, quoteText } from "../../sql/quoting.ts";
import type { StoredRelation } from "../warehouse.ts";
import { copyTableSql } from "./copy-table.ts";
import type { Stash } from "./stash.ts";

/** The schema of the views that copies of materialized views read. */
const FEEDS = "dbt_gate_feeds";

export interface TableCopy {
  /** The relations that were copied: the table, and its partitions. */
  readonly relations: readonly StoredRelation[];
  /** SQL that completes the copy, once all copies have the real names. */
  readonly completion?: string;
}

async function copyPartitioned(connection: Connection, table: StoredRelation, into: Stash): Promise<TableCopy> {
  const from = qualifiedName(table.schema, table.name);
  const { rows } = await connection.query(`
    select relid::oid, parentrelid::oid, nspname, relname, pg_get_expr(relpartbound, relid),
      coalesce('partition by ' || pg_get_partkeydef(relid), '')
    from pg_partition_tree(${quoteText(from)}) join pg_catalog.pg_class on pg_class.oid = relid
    join pg_catalog.pg_namespace on pg_namespace.oid = relnamespace order by level`);
  const relations = new Map<string, StoredRelation>();
  const clauses = (rows as string[][]).map(([oid = "", parentOid = "", schema = "", name = "", bound, key]) => {
    relations.set(oid, { schema, name });
    const parent = relations.get(parentOid);
    return parent
      ? `create table ${into.nameOf({ schema, name })} partition of ${into.nameOf(parent)} ${bound} ${key}`
      : key;
  });
  await connection.query(copyTableSql(from, into.nameOf(table), undefined, clauses.join(";\n")));
  return { relations: [...relations.values()] };
}

/** Its rows may be older than its query's. So the copy reads a view, which gives those rows first and the query's later. */
async function copyMaterializedView(connection: Connection, view: StoredRelation, into: Stash): Promise<TableCopy> {
  const from = qualifiedName(view.schema, view.name);
  const { rows } = await connection.query(`
    select oid, relispopulated, pg_get_viewdef(oid), (
      select string_agg(pg_get_indexdef(indexrelid), ';') from pg_catalog.pg_index where indrelid = pg_class.oid)
    from pg_catalog.pg_class where oid = ${quoteText(from)}::regclass`);
  const [oid, isPopulated, query, indexes] = rows[0] ?? [];
  const feed = qualifiedName(FEEDS, `view_${oid}`);
  await connection.query(`create schema if not exists ${FEEDS}; create or replace view ${feed} as table ${from};
    create materialized view ${into.nameOf(view)} as table ${feed} with ${isPopulated === "t" ? "" : "no"} data;
    create or replace view ${feed} as select (null::${into.nameOf(view)}).*`);
  return { relations: [view], completion: `create or replace view ${feed} as ${query}; ${indexes ?? ""}` };
}

/** Copies a relation that holds rows into the stash. `relkind` is the catalog's. */
export async function copyWithRows(
  connection: Connection,
  relation: StoredRelation,
  relkind: string,
  into: Stash,
): Promise<TableCopy> {
  if (relkind === "p") return copyPartitioned(connection, relation, into);
  if (relkind === "m") return copyMaterializedView(connection, relation, into);
  await connection.query(copyTableSql(qualifiedName(relation.schema, relation.name), into.nameOf(relation)));
  return { relations: [relation] };
}
