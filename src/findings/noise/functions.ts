import type { Connection } from "../../database/types.ts";
import { firstRow } from "../rows/tables.ts";

/** What pg_proc says of the functions that are in place, other than Postgres's own. */
export interface UserFunctions {
  /** The names under which each function promises one result for one input. No aggregate can, as rows come in any order. */
  readonly immutable: ReadonlySet<string>;
  /** The same when all their definitions are. */
  readonly hash: string;
}

/** The routines of a translation read neither clock nor chance, and come as queries need them. */
export async function readUserFunctions(connection: Connection): Promise<UserFunctions> {
  const [immutable, hash] = await firstRow(
    connection,
    `select json_agg(proname) filter (where is_immutable), sum(hash) from (
      select proname, bool_and((provolatile = 'i' or nspname = 'dbt_gate') and prokind = 'f') as is_immutable,
        sum(hashtextextended(case when prokind = 'f' then pg_get_functiondef(pg_proc.oid) else proname end, 0))
          filter (where nspname <> 'dbt_gate') as hash
      from pg_catalog.pg_proc join pg_catalog.pg_namespace on pg_namespace.oid = pronamespace
      where nspname !~ '^(pg_|dbt_gate_|information_schema$)' group by proname) functions`,
  );
  return { immutable: new Set(JSON.parse(immutable ?? "[]")), hash: hash ?? "" };
}
