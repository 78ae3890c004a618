import type { Connection } from "../../database/types.ts";
import { REMEMBERED_TYPE } from "../../run/translation/type-names.ts";
import { quoteText } from "../../sql/quoting.ts";

export interface StoredColumn {
  readonly name: string;
  /** As a cast names it. */
  readonly type: string;
  /** Without its length, and for a domain the type under it. */
  readonly bareType: string;
  /** The warehouse's type, where Postgres's does not tell it. */
  readonly remembered: string | null;
  readonly notNull: boolean;
  /** Of an enum. */
  readonly labels: readonly string[] | null;
  /** Whether it is an array or a composite value. */
  readonly hasParts?: boolean;
}

export interface ForeignKey {
  readonly column: string;
  /** By the name that was asked for. */
  readonly table: string | null;
  readonly target: string;
}

/** What the database says of a relation, and nothing of its rows. */
export interface Layout {
  readonly columns: readonly StoredColumn[];
  readonly keys: readonly (readonly string[])[];
  readonly foreignKeys: readonly ForeignKey[];
  /** The conditions of its `check` constraints. */
  readonly checks: readonly string[];
}

const nameAt = (table: string, number: string): string =>
  `(select attname from pg_catalog.pg_attribute where (attrelid, attnum) = (${table}, ${number}))`;

/** A relation that does not exist is left out. */
export async function readLayouts(connection: Connection, names: readonly string[]): Promise<Map<string, Layout>> {
  const { rows } = await connection.query(`
    with wanted as (select name, to_regclass(name) as id from unnest(array[${names.map(quoteText)}]::text[]) name)
    select name, json_build_object(
      'columns', array(
        select json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'notNull', attnotnull,
          'bareType', coalesce(nullif(typbasetype, 0), atttypid)::regtype::text, 'remembered', ${REMEMBERED_TYPE},
          'hasParts', typcategory in ('A', 'C'),
          'labels', (select json_agg(enumlabel order by enumsortorder) from pg_catalog.pg_enum where enumtypid = atttypid))
        from pg_catalog.pg_attribute join pg_catalog.pg_type on pg_type.oid = atttypid
        where attrelid = id and attnum > 0 and not attisdropped order by attnum),
      'keys', array(
        select to_json(array(select ${nameAt("id", "part")} from unnest(indkey) part)) from pg_catalog.pg_index
        where indrelid = id and indisunique and indpred is null and indexprs is null order by indkey::text),
      'foreignKeys', array(
        select json_build_object('column', ${nameAt("id", "conkey[1]")}, 'target', ${nameAt("confrelid", "confkey[1]")},
          'table', (select min(name) from wanted parent where parent.id = confrelid))
        from pg_catalog.pg_constraint where conrelid = id and contype = 'f' and cardinality(conkey) = 1 order by conname),
      'checks', array(
        select pg_get_expr(conbin, id) from pg_catalog.pg_constraint where conrelid = id and contype = 'c' order by conname))
    from wanted where id is not null`);
  return new Map(rows.map(([name, layout]) => [name ?? "", JSON.parse(layout ?? "") as Layout]));
}
