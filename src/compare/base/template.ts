import { qualifiedName } from "../../database/quoting.ts";
import type { Database } from "../../database/types.ts";
import { orRefusal } from "../reading.ts";
import { copyTableSql } from "./copy-table.ts";
import { IS_PROJECT_SCHEMA, listObjects, type SchemaObject } from "./objects.ts";
import { Stash } from "./stash.ts";

/** Hooks write to logs and look-up tables. Copying the large ones too would cost more than the clone did. */
const LARGEST_COPY_BYTES = 64 * 2 ** 20;

/** What came with `template-database`. Unlike `setup-sql`, it cannot be run again for the base. */
export interface Template {
  readonly schemas: readonly string[];
  /** The objects of which there is no copy, so that both sides use them. */
  readonly shared: readonly SchemaObject[];
  /** Puts the copies under the real names, which must be free. */
  restore(): Promise<void>;
}

const REMAKES = `
  select format('(%s, %s)', tableoid, oid),
    case when relkind = 'v' then format('create view %s as %s', oid::regclass, pg_get_viewdef(oid)) end
  from pg_catalog.pg_class where oid >= 16384 and relkind in ('r', 'm', 'v') and not relispartition
    and pg_relation_size(oid) <= ${LARGEST_COPY_BYTES}
  union all
  select format('(%s, %s)', tableoid, oid), pg_get_functiondef(oid) from pg_catalog.pg_proc
  where oid >= 16384 and prokind in ('f', 'p')
    and prolang in (select oid from pg_catalog.pg_language where lanname in ('sql', 'plpgsql'))`;

/** Call it before any of the project's SQL runs. `copies` keeps the tables, views and functions as they are now. */
export async function recordTemplate(database: Database, copies: boolean): Promise<Template> {
  const query = async (sql: string): Promise<string[][]> =>
    (await database.withConnection((connection) => connection.query(sql))).rows as string[][];
  const schemas = (await query(`select nspname from pg_catalog.pg_namespace where ${IS_PROJECT_SCHEMA}`)).flat();
  const objects = await listObjects(database);
  const definitions = new Map(copies ? (await query(REMAKES)).map(([address, sql]) => [address, sql]) : []);
  const copied = objects.filter(({ address }) => definitions.has(address));
  const tables = copied.filter(({ kind }) => kind === "table");
  const stash = new Stash(database);
  await stash.reserve(tables);
  for (const table of tables)
    await orRefusal(query(copyTableSql(qualifiedName(table.schema, table.name), stash.nameOf(table))));
  return {
    schemas,
    shared: objects.filter(({ address }) => !definitions.has(address)),
    async restore() {
      await stash.restore(tables);
      await stash.drop();
      // What is refused here is missing for the base, whose models then say so.
      for (const sql of copied.flatMap(({ address }) => definitions.get(address) ?? []))
        await orRefusal(query(`set local check_function_bodies = off; ${sql}`));
    },
  };
}
