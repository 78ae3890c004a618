import { SqlError } from "../../database/errors.ts";
import { qualifiedName } from "../../database/quoting.ts";
import type { Database } from "../../database/types.ts";
import { orRefusal } from "../../findings/refusal.ts";
import { copyTableSql } from "./copy-table.ts";
import { IS_PROJECT_SCHEMA, listObjects, type SchemaObject } from "./objects.ts";
import { Stash } from "./stash.ts";

/** Hooks write to logs and look-up tables. Copying the large ones too would cost more than loading them did. */
const LARGEST_COPY_BYTES = 64 * 2 ** 20;
/** Postgres's own objects have lower OIDs. */
const FIRST_USER_OID = 16384;

/** What the database held before the head ran, for the base to start from. */
export interface RecordedState {
  readonly schemas: readonly string[];
  /** The objects of which there is no copy, so that both sides use them. */
  readonly shared: readonly SchemaObject[];
  /** Puts the copies under the real names, which must be free. */
  restore(): Promise<void>;
}

/** The objects that can be copied, each with the SQL that makes it, or for a table its triggers. */
const DEFINITIONS = `
  select format('(%s, %s)', tableoid, oid),
    case when relkind = 'v' then format('create view %s as %s', oid::regclass, pg_get_viewdef(oid)) else (
      select string_agg(pg_get_triggerdef(pg_trigger.oid), ';') from pg_catalog.pg_trigger
      where tgrelid = pg_class.oid and not tgisinternal) end
  from pg_catalog.pg_class where oid >= ${FIRST_USER_OID} and relkind in ('r', 'v') and not relispartition
    and pg_relation_size(oid) <= ${LARGEST_COPY_BYTES}
  union all
  select format('(%s, %s)', tableoid, oid), pg_get_functiondef(oid) from pg_catalog.pg_proc
  where oid >= ${FIRST_USER_OID} and prokind in ('f', 'p')
    and prolang in (select oid from pg_catalog.pg_language where lanname in ('sql', 'plpgsql'))`;

/** `copies` keeps the tables, views and functions as they are now. Without it, all of them are shared. */
export async function recordState(database: Database, copies: boolean): Promise<RecordedState> {
  const query = async (sql: string): Promise<string[][]> =>
    (await database.withConnection((connection) => connection.query(sql))).rows as string[][];
  const schemas = (await query(`select nspname from pg_catalog.pg_namespace where ${IS_PROJECT_SCHEMA}`)).flat();
  const objects = await listObjects(database);
  const definitions = new Map(copies ? (await query(DEFINITIONS)).map(([address, sql]) => [address, sql]) : []);
  const copied = (kind: SchemaObject["kind"]): SchemaObject[] =>
    objects.filter((object) => object.kind === kind && definitions.has(object.address));
  const stash = new Stash(database);
  await stash.reserve(copied("table"));
  for (const table of copied("table")) {
    const result = await orRefusal(query(copyTableSql(qualifiedName(table.schema, table.name), stash.nameOf(table))));
    if (result instanceof SqlError) definitions.delete(table.address);
  }
  return {
    schemas,
    shared: objects.filter(({ address }) => !definitions.has(address)),
    async restore() {
      await stash.restore(copied("table"));
      await stash.drop();
      // What is refused here is missing for the base, whose models then say so.
      for (const { address } of [...copied("function"), ...copied("view"), ...copied("table")]) {
        const sql = definitions.get(address);
        if (sql) await orRefusal(query(`set local check_function_bodies = off; ${sql}`));
      }
    },
  };
}
