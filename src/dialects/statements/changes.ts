// `update`, `delete` and `merge` all become queries for the rows to change, so that only queries need translating.
import { InvalidSql } from "../../sql/errors.ts";
import { quoteName } from "../../sql/quoting.ts";
import { type Host, ROW_ID, type Rows, type StoredColumn, type TypedColumn } from "./command.ts";
import type { Cursor, Name } from "./cursor.ts";
import { Text, text } from "./text.ts";

/** The table that a statement changes. */
export interface Target {
  readonly table: Name;
  /** As an item of a `from`. */
  readonly item: Text;
  readonly alias: Text;
}

export interface Assignment {
  readonly column: Name;
  readonly value: Text;
}

const MATCHED_ONCE = `create function dbt_gate.matched_once(matches int8) returns bool language plpgsql as $$
  begin
    if matches > 1 then
      raise 'a row of the table matches more than one row of the source' using errcode = 'cardinality_violation';
    end if;
    return true;
  end $$`;

/** `followers` are the words that may come after it, and are no alias. */
export function readTarget(cursor: Cursor, ...followers: readonly string[]): Target {
  const table = cursor.name();
  if (cursor.isDone || cursor.sees(...followers)) return { table, item: table.text, alias: table.last };
  cursor.take("as");
  const alias = cursor.name().text;
  return { table, item: text`${table.text} as ${alias}`, alias };
}

export function readAssignments(cursor: Cursor): Assignment[] {
  return cursor.items().map((item) => {
    const column = item.name();
    item.expect("=");
    return { column, value: item.text };
  });
}

export function columnsNamed(columns: readonly StoredColumn[], names: readonly Name[], table: Name): StoredColumn[] {
  return names.map(({ stored, last }) => {
    const column = columns.find(({ name }) => name === stored);
    if (column) return column;
    throw new InvalidSql(`column "${stored}" of relation "${table.stored}" does not exist`, "42703", last.originOf(0));
  });
}

/** Postgres assigns no text to another type, and the warehouses do. */
function assigned(value: string, from: TypedColumn | undefined, to: StoredColumn): string {
  return from?.type.startsWith("text") || from?.type === "null" ? `${value}::${to.storage}` : value;
}

const placeNames = (rows: Rows): string[] => rows.columns.map((_, index) => `c${index}`);

export function insertSql(table: string, columns: readonly StoredColumn[], rows: Rows, at: Text): string {
  if (columns.length !== rows.columns.length) {
    const message = `the insert has ${rows.columns.length} values for ${columns.length} columns`;
    throw new InvalidSql(message, "42601", at.originOf(0));
  }
  const values = columns.map((column, index) => assigned(`c${index}`, rows.columns[index], column));
  const names = columns.map(({ name }) => quoteName(name));
  return `insert into ${table} (${names}) select ${values} from (${rows.sql}) given (${placeNames(rows)})`;
}

/** Each value under a name of its own, as the name of a column could be taken for it further on. */
export function selectList(values: readonly Text[]): Text {
  return Text.join(
    values.map((value, index) => text`${value} as dbt_gate_${String(index)}`),
    ", ",
  );
}

/** `rest` is the query for the rows, from its `from` on, with the target as its first table. */
function rowsOf(host: Host, target: Target, values: readonly Text[], rest: Text): Promise<Rows> {
  return host.query(text`select ${selectList([text`${target.alias}.${ROW_ID}`, ...values])} ${rest}`, true);
}

export async function deleteSql(host: Host, target: Target, rest: Text): Promise<string> {
  const rows = await rowsOf(host, target, [], rest);
  return `delete from ${host.nameOf(target.table)} where ctid::text in (select c0::text from (${rows.sql}) found (c0))`;
}

/** With `isStrict`, a row that is found twice is an error. */
export async function updateSql(
  host: Host,
  target: Target,
  assignments: readonly Assignment[],
  rest: Text,
  isStrict: boolean,
): Promise<string> {
  const names = assignments.map(({ column }) => column);
  const columns = columnsNamed(await host.columnsOf(target.table), names, target.table);
  const values = assignments.map(({ value }) => value);
  const rows = await rowsOf(host, target, values, rest);
  const settings = columns.map(
    (column, index) =>
      `${quoteName(column.name)} = ${assigned(`found.c${index + 1}`, rows.columns[index + 1], column)}`,
  );
  if (isStrict) await host.install("dbt_gate.matched_once", MATCHED_ONCE);
  return `update ${host.nameOf(target.table)} changed set ${settings}
    from (select *, count(*) over (partition by c0::text) as matches from (${rows.sql}) given (${placeNames(rows)})) found
    where changed.ctid::text = found.c0::text ${isStrict ? "and dbt_gate.matched_once(found.matches)" : ""}`;
}
