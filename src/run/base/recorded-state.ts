import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Database } from "../../database/types.ts";
import { qualifiedName, quoteText } from "../../sql/quoting.ts";
import type { StoredRelation } from "../warehouse.ts";
import { IS_PROJECT_SCHEMA, listObjects, type SchemaObject } from "./objects.ts";
import { Stash } from "./stash.ts";
import { copyWithRows, type TableCopy } from "./table-copies.ts";

/** Postgres's own objects have lower OIDs. */
const FIRST_USER_OID = 16384;

/** What the database held before the head ran, for the base to start from. */
export interface RecordedState {
  readonly schemas: readonly string[];
  /** The objects of which there is no copy, so that both sides use them. */
  readonly shared: readonly SchemaObject[];
  /** Puts the copies under the real names, which must be free. */
  restore(): Promise<void>;
  /** The shared tables whose rows have changed since. */
  writtenTables(): Promise<string[]>;
}

/** The objects that can be copied, each with the SQL that makes it, or for a table its triggers and its kind. */
const DEFINITIONS = `
  select format('(%s, %s)', tableoid, oid),
    case when relkind = 'v' then format('create view %s as %s', oid::regclass, pg_get_viewdef(oid)) else (
      select string_agg(pg_get_triggerdef(pg_trigger.oid), ';') from pg_catalog.pg_trigger
      where tgrelid = pg_class.oid and not tgisinternal and tgparentid = 0) end,
    case when not relispartition and relkind <> 'v' then relkind::text end
  from pg_catalog.pg_class where oid >= ${FIRST_USER_OID} and relkind in ('r', 'v', 'p', 'm')
  union all
  select format('(%s, %s)', tableoid, oid), pg_get_functiondef(oid), null from pg_catalog.pg_proc
  where oid >= ${FIRST_USER_OID} and prokind in ('f', 'p')
    and prolang in (select oid from pg_catalog.pg_language where lanname in ('sql', 'plpgsql'))`;

const nameOf = ({ schema, name }: StoredRelation): string => qualifiedName(schema, name);

/** Differs after any write, as that moves a row or replaces the table's file. It reads no column. */
function fingerprintSql(table: SchemaObject): string {
  return `select count(*), sum(hashtid(ctid)), pg_relation_filenode(${quoteText(nameOf(table))}) from ${nameOf(table)}`;
}

/** `copies` keeps the tables, views and functions as they are now. Without it, all of them are shared. */
export async function recordState(database: Database, copies: boolean): Promise<RecordedState> {
  const query = async (sql: string): Promise<string[][]> =>
    (await database.withConnection((connection) => connection.query(sql))).rows as string[][];
  const schemas = (await query(`select nspname from pg_catalog.pg_namespace where ${IS_PROJECT_SCHEMA}`)).flat();
  const objects = await listObjects(database);
  const definitions = new Map((await query(DEFINITIONS)).map(([address, sql, relkind]) => [address, { sql, relkind }]));
  const known = objects.filter(({ address }) => definitions.has(address));
  const tables = known.filter(({ kind }) => kind === "table");

  const stash = new Stash(database);
  const made: TableCopy[] = [];
  if (copies) {
    await stash.reserve(tables);
    for (const table of tables) {
      const relkind = definitions.get(table.address)?.relkind;
      if (!relkind) continue;
      const copy = await orRefusal(
        database.withConnection((connection) => copyWithRows(connection, table, relkind, stash)),
      );
      if (!(copy instanceof SqlError)) made.push(copy);
    }
  }
  const withRows = new Set(made.flatMap(({ relations }) => relations.map(nameOf)));
  const copied = new Set(known.filter((object) => copies && (object.kind !== "table" || withRows.has(nameOf(object)))));
  const copiedOf = (kind: SchemaObject["kind"]): SchemaObject[] => [...copied].filter((object) => object.kind === kind);
  const sqlOf = (kind: SchemaObject["kind"]): (string | undefined)[] =>
    copiedOf(kind).map(({ address }) => definitions.get(address)?.sql);

  const fingerprintOf = async (table: SchemaObject): Promise<string> =>
    String(await orRefusal(query(fingerprintSql(table))));
  const fingerprints = new Map<SchemaObject, string>();
  for (const table of tables) if (!copied.has(table)) fingerprints.set(table, await fingerprintOf(table));
  return {
    schemas,
    shared: objects.filter((object) => !copied.has(object)),
    async restore() {
      await stash.restore(copiedOf("table"));
      await stash.drop();
      // What is refused here is missing for the base, whose models then say so.
      for (const sql of [
        ...sqlOf("function"),
        ...sqlOf("view"),
        ...made.map(({ completion }) => completion),
        ...sqlOf("table"),
      ])
        if (sql) await orRefusal(query(`set local check_function_bodies = off; ${sql}`));
    },
    async writtenTables() {
      const written: string[] = [];
      for (const [table, before] of fingerprints)
        if ((await fingerprintOf(table)) !== before) written.push(`${table.schema}.${table.name}`);
      return written;
    },
  };
}
