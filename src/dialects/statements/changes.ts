// `update`, `delete` and `merge` all become queries for the rows to change, so that only queries need translating.
import { InvalidSql } from "../../sql/errors.ts";
import { quoteName } from "../../sql/quoting.ts";
import { routine } from "../rules/routines.ts";
import type { TypedColumn } from "../translate/environment.ts";
import type { Type } from "../types.ts";
import { type Host, ROW_ID } from "./command.ts";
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

const MATCHED_ONCE = routine(
  "matched_once",
  "(matches int8) returns bool",
  `begin
    if matches > 1 then
      raise 'a row of the table matches more than one row of the source' using errcode = 'cardinality_violation';
    end if;
    return true;
  end`,
);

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

export function columnsNamed(columns: readonly TypedColumn[], names: readonly Name[], table: Name): TypedColumn[] {
  return names.map(({ stored, last }) => {
    const column = columns.find(({ name }) => name === stored);
    if (column) return column;
    throw new InvalidSql(`column "${stored}" of relation "${table.stored}" does not exist`, "42703", last.originOf(0));
  });
}

export async function insertSql(
  host: Host,
  table: Name,
  columns: readonly TypedColumn[],
  query: Text,
): Promise<string> {
  const rows = await host.query(query, { types: columns.map(({ type }) => type) });
  if (columns.length !== rows.columns.length) {
    const message = `the insert has ${rows.columns.length} values for ${columns.length} columns`;
    throw new InvalidSql(message, "42601", query.originOf(0));
  }
  return `insert into ${host.nameOf(table)} (${columns.map(({ name }) => quoteName(name))}) (${rows.sql})`;
}

/** Each value under a name of its own, as the name of a column could be taken for it further on. */
export function selectList(values: readonly Text[]): Text {
  return Text.join(
    values.map((value, index) => text`${value} as dbt_gate_${String(index)}`),
    ", ",
  );
}

/** The id of each row that `rest` finds, as `c0`, and its values. `rest` starts at `from`, with the target first. */
async function foundRows(
  host: Host,
  target: Target,
  values: readonly Text[],
  types: readonly Type[],
  rest: Text,
): Promise<string> {
  const query = text`select ${selectList([text`${target.alias}.${ROW_ID}`, ...values])} ${rest}`;
  const { sql, columns } = await host.query(query, { rowIds: true, types: ["text", ...types] });
  return `(${sql}) found (${columns.map((_, index) => `c${index}`)})`;
}

export async function deleteSql(host: Host, target: Target, rest: Text): Promise<string> {
  const rows = await foundRows(host, target, [], [], rest);
  return `delete from ${host.nameOf(target.table)} where ctid::text in (select c0::text from ${rows})`;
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
  const rows = await foundRows(
    host,
    target,
    values,
    columns.map(({ type }) => type),
    rest,
  );
  const settings = columns.map((column, index) => `${quoteName(column.name)} = found.c${index + 1}`);
  return `update ${host.nameOf(target.table)} changed set ${settings}
    from (select *, count(*) over (partition by c0::text) as matches from ${rows}) found
    where changed.ctid::text = found.c0::text ${isStrict ? `and ${MATCHED_ONCE}(found.matches)` : ""}`;
}
