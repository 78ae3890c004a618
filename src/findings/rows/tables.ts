import type { Connection, Row } from "../../database/types.ts";
import { REMEMBERED_TYPE } from "../../run/translation/type-names.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";

export interface Column {
  readonly name: string;
  /** As people write it, with its length or precision. */
  readonly type: string;
  /** The bare type, also of a domain. */
  readonly bareType: string;
  /** Whether it is an array or a composite. */
  readonly isCompound: boolean;
  /** The warehouse's type, where Postgres's does not tell it. */
  readonly remembered?: string;
}

export interface Table {
  /** Its name as SQL. */
  readonly sql: string;
  readonly columns: readonly Column[];
}

/** Allows for a server whose clock is not ours. */
const CLOCK_SLACK_MILLISECONDS = 10_000;

export async function firstRow(connection: Connection, sql: string): Promise<Row> {
  return (await connection.query(sql)).rows[0] ?? [];
}

/** Many aggregates in one cell, as a query has at most 1,664 columns. */
export function packed(aggregates: readonly string[]): string {
  return `to_json(array[${aggregates.map((aggregate) => `(${aggregate})::text`)}])`;
}

export function unpacked(cell: string | null | undefined): Row {
  return JSON.parse(cell ?? "[]");
}

/** The same aggregates of each of two tables. */
export async function ofEach(
  connection: Connection,
  tables: readonly [string, string],
  aggregates: readonly string[],
): Promise<[Row, Row]> {
  const queries = tables.map((table) => `(select ${packed(aggregates)} from ${table})`);
  const [one, other] = await firstRow(connection, `select ${queries}`);
  return [unpacked(one), unpacked(other)];
}

/** The base's copy of a type that a hook makes waits in another schema. */
const withoutSchema = (type: string): string => `regexp_replace(${type}, '^[^.]*[.]', '')`;

/** Reads the columns of many relations at once. One that does not exist is left out. */
export async function describeTables(connection: Connection, names: readonly string[]): Promise<Map<string, Table>> {
  const { rows } = await connection.query(`
    select wanted.name, attname,
      ${withoutSchema(`format_type(case when ${REMEMBERED_TYPE} is null then atttypid else typbasetype end, atttypmod)`)},
      ${withoutSchema("coalesce(nullif(typbasetype, 0), atttypid)::regtype::text")}, typcategory in ('A', 'C'), ${REMEMBERED_TYPE}
    from unnest(array[${[...new Set(names)].map(quoteText)}]::text[]) wanted (name)
    join pg_catalog.pg_attribute on attrelid = to_regclass(wanted.name) and attnum > 0 and not attisdropped
    join pg_catalog.pg_type on pg_type.oid = atttypid
    order by attnum`);
  const tables = new Map<string, { sql: string; columns: Column[] }>();
  for (const [sql = "", name = "", type = "", bareType = "", isCompound, remembered] of rows as string[][]) {
    const table = tables.get(sql) ?? { sql, columns: [] };
    table.columns.push({ name, type, bareType, isCompound: isCompound === "t", ...(remembered && { remembered }) });
    tables.set(sql, table);
  }
  return tables;
}

export async function describeTable(connection: Connection, sql: string): Promise<Table> {
  return (await describeTables(connection, [sql])).get(sql) ?? { sql, columns: [] };
}

/** The table with only the columns that `keeps` takes. */
export function narrowed(table: Table, keeps: (name: string) => boolean): Table {
  return { ...table, columns: table.columns.filter(({ name }) => keeps(name)) };
}

/** The table as a subquery in which some columns have other names. `names` has the new one by the old. */
export function withNames(table: Table, names: ReadonlyMap<string, string>): Table {
  if (!table.columns.some(({ name }) => names.has(name))) return table;
  const list = table.columns.map(({ name }) => `${quoteName(name)} as ${quoteName(names.get(name) ?? name)}`);
  const columns = table.columns.map((column) => ({ ...column, name: names.get(column.name) ?? column.name }));
  return { sql: `(select ${list} from ${table.sql}) renamed`, columns };
}

const isTimestamp = ({ bareType, isCompound }: Column): boolean => bareType.startsWith("timestamp") && !isCompound;
const timestamp = (milliseconds: number): string => quoteText(new Date(milliseconds).toISOString());

function isOfThisRun({ name }: Column, startedAt: Date): string {
  const [from, to] = [startedAt.getTime() - CLOCK_SLACK_MILLISECONDS, Date.now() + CLOCK_SLACK_MILLISECONDS];
  return `${quoteName(name)} between ${timestamp(from)} and ${timestamp(to)}`;
}

/** A timestamp from within the run that began at `startedAt` was read off the clock, and all of those count as the same. */
export function withoutClock(column: Column, startedAt: Date | undefined): string {
  const name = quoteName(column.name);
  if (!startedAt || !isTimestamp(column)) return name;
  return `case when ${isOfThisRun(column, startedAt)} then ${timestamp(startedAt.getTime())} else ${name} end`;
}

export interface Digest {
  readonly rows: number;
  /** The same for the same rows and column names, in whatever order. */
  readonly hash: string;
  /** The columns that hold a time of this run, which `hash` leaves out. */
  readonly stamped: readonly string[];
  /** Where it was asked for, a hash that hangs on the order of the rows too. */
  readonly order?: string | undefined;
}

interface Digested {
  readonly table: Table;
  readonly digest: Digest;
}

/** Whether they have the same rows, and their columns in the same order. */
export function holdSameRows(one: Digested, other: Digested): boolean {
  const inOrder = one.table.columns.every(({ name }, place) => name === other.table.columns[place]?.name);
  return inOrder && one.digest.hash === other.digest.hash;
}

/** Reads every value of each table, in one query. */
export async function digest(
  connection: Connection,
  tables: readonly Table[],
  startedAt?: Date,
  withOrder = false,
): Promise<Digest[]> {
  const sorted = tables.map(({ columns }) => columns.toSorted((left, right) => (left.name < right.name ? -1 : 1)));
  const queries = tables.map(({ sql }, index) => {
    const columns = sorted[index] ?? [];
    const values = columns.map((column) => withoutClock(column, startedAt));
    const moments = startedAt ? columns.filter(isTimestamp) : [];
    const stamps = startedAt ? moments.map((one) => `bool_or(${isOfThisRun(one, startedAt)})`) : [];
    const hash = `hashtextextended(row(${values})::text collate "C", 0)`;
    if (!withOrder) return `(select ${packed(["count(*)", `sum(${hash})`, "null", ...stamps])} from ${sql})`;
    const list = [
      `${hash} as dbt_gate_hash`,
      "row_number() over () as dbt_gate_place",
      ...moments.map(({ name }) => quoteName(name)),
    ];
    const sums = ["sum(dbt_gate_hash)", "sum(hashint8extended(dbt_gate_hash, dbt_gate_place))"];
    return `(select ${packed(["count(*)", ...sums, ...stamps])} from (select ${list} from ${sql}) placed)`;
  });
  const cells = await firstRow(connection, `select ${queries}`);
  return sorted.map((columns, index) => {
    const [rows, hash, order, ...stamps] = unpacked(cells[index]);
    const stamped = columns.filter(isTimestamp).flatMap(({ name }, place) => (stamps[place] === "true" ? name : []));
    return { rows: Number(rows), hash: JSON.stringify([rows, hash, columns]), stamped, order: order ?? undefined };
  });
}
