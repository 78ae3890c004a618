import type { Database } from "../../database/types.ts";
import type { StoredRelation } from "../warehouse.ts";

/** Anything that lives in a schema: a relation, function, type, sequence, operator and so on. */
export interface SchemaObject extends StoredRelation {
  /** Its catalog and OID, as an SQL row. It stays the same when the object moves. */
  readonly address: string;
  readonly kind: "table" | "view" | "function" | "other";
}

/** Leaves out Postgres's schemas and ours. */
export const IS_PROJECT_SCHEMA = "nspname !~ '^(pg_|information_schema$|dbt_gate(_|$))'";

/** What belongs to an extension cannot move, and a column's sequence moves with its table. */
const OBJECTS = `
  select format('(%s, %s)', classid, objid), nspname, coalesce(relname, proname, ''),
    case when relkind in ('r', 'p', 'm', 'f') then 'table' when relkind = 'v' then 'view'
      when prokind in ('f', 'p') then 'function' else 'other' end
  from pg_catalog.pg_depend placed
  join pg_catalog.pg_namespace on refclassid = 'pg_namespace'::regclass and pg_namespace.oid = refobjid
  left join pg_catalog.pg_class on classid = 'pg_class'::regclass and pg_class.oid = objid
  left join pg_catalog.pg_proc on classid = 'pg_proc'::regclass and pg_proc.oid = objid
  where deptype = 'n' and classid <> 'pg_extension'::regclass and ${IS_PROJECT_SCHEMA} and not exists (
    select from pg_catalog.pg_depend owner
    where (owner.classid, owner.objid) = (placed.classid, placed.objid)
      and (owner.deptype = 'e' or (relkind = 'S' and owner.deptype in ('a', 'i'))))
  order by objid`;

/** The oldest first. */
export async function listObjects(database: Database): Promise<SchemaObject[]> {
  const { rows } = await database.withConnection((connection) => connection.query(OBJECTS));
  return rows.map(([address, schema, name, kind]) => ({ address, schema, name, kind }) as SchemaObject);
}

export function isRelation({ kind }: SchemaObject): boolean {
  return kind === "table" || kind === "view";
}
