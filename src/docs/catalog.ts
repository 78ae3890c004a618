import type { Database } from "../database/types.ts";
import { hasRelation, isBuilt, storedName } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { REMEMBERED_TYPE, type StoredType, typeNameIn } from "../run/translation/type-names.ts";

export interface CatalogTable {
  readonly schema: string;
  readonly name: string;
  readonly type: string;
  readonly comment: string | null;
  readonly columns: { readonly name: string; readonly type: string; readonly comment: string | null }[];
}

/** What the database holds for each node, by id. */
export type Catalog = ReadonlyMap<string, CatalogTable>;

const COLUMNS = `
  select nspname, relname, case relkind when 'v' then 'VIEW' when 'm' then 'MATERIALIZED VIEW' else 'BASE TABLE' end,
    json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'comment', description,
      'remembered', ${REMEMBERED_TYPE}) order by attnum),
    obj_description(attrelid, 'pg_class')
  from pg_attribute
  join pg_class on pg_class.oid = attrelid
  join pg_namespace on pg_namespace.oid = relnamespace
  left join pg_description on objoid = attrelid and objsubid = attnum
  where attnum > 0 and not attisdropped and relkind in ('r', 'p', 'v', 'm', 'f') and nspname !~ '^(pg_|information_schema$)'
  group by nspname, relname, relkind, attrelid`;

export async function readCatalog(project: Project, database: Database): Promise<Catalog> {
  const { rows } = await database.withConnection((connection) => connection.query(COLUMNS));
  const tables = new Map(rows.map((row) => [`${row[0]}\0${row[1]}`, row]));
  const catalog = new Map<string, CatalogTable>();
  for (const node of project.nodes.values()) {
    if (!hasRelation(node) || !(isBuilt(node) || node.kind === "source")) continue;
    const { schema, name } = storedName(node.relation);
    const [, , type, columns, comment = null] = tables.get(`${schema}\0${name}`) ?? [];
    if (!type || !columns) continue;
    const stored: (CatalogTable["columns"][number] & StoredType)[] = JSON.parse(columns);
    const typed = stored.map((one) => ({ name: one.name, type: typeNameIn(database, one), comment: one.comment }));
    catalog.set(node.id, { schema, name, type, comment, columns: typed });
  }
  return catalog;
}

/** The body of dbt's `catalog.json`. */
export function catalogArtifact(catalog: Catalog, database: string): object {
  const entryOf = ([id, { columns, ...metadata }]: [string, CatalogTable]): [string, object] => [
    id,
    {
      metadata: { ...metadata, database, owner: null },
      columns: Object.fromEntries(columns.map((column, index) => [column.name, { ...column, index: index + 1 }])),
      stats: {},
      unique_id: id,
    },
  ];
  const section = (ofSources: boolean): object =>
    Object.fromEntries([...catalog].filter(([id]) => id.startsWith("source.") === ofSources).map(entryOf));
  return { nodes: section(false), sources: section(true), errors: null };
}
