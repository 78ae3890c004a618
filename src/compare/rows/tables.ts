import { quoteName, quoteText } from "../../database/quoting.ts";
import type { Connection, Row } from "../../database/types.ts";

/** How a column's values are compared. All that has no order of its own, json, xml and point too, is compared as text. */
export type Family = "integer" | "decimal" | "float" | "real" | "moment" | "label" | "other";

export interface Column {
  readonly name: string;
  /** As people write it, with its length or precision. */
  readonly type: string;
  /** The bare type, also of a domain. */
  readonly bareType: string;
}

export interface Table {
  /** Its name as SQL. */
  readonly sql: string;
  readonly columns: readonly Column[];
}

/** A column as both sides are read: in one type, and under one name that SQL need not quote. */
export interface Field {
  readonly name: string;
  readonly family: Family;
  readonly sql: string;
  /** Set when `sql` keeps only a part of the value, because the rest differs from build to build. */
  readonly blurred?: "order" | "detail";
}

const FAMILIES: Readonly<Record<string, Family>> = {
  smallint: "integer",
  integer: "integer",
  bigint: "integer",
  numeric: "decimal",
  money: "decimal",
  "double precision": "float",
  real: "real",
  date: "moment",
  "timestamp without time zone": "moment",
  "timestamp with time zone": "moment",
  text: "label",
  character: "label",
  "character varying": "label",
  boolean: "label",
};
/** From the least exact, which decides how two of them are compared. */
const NUMBERS: readonly Family[] = ["real", "float", "decimal", "integer"];
/** Allows for a server whose clock is not ours. */
const CLOCK_SLACK_MILLISECONDS = 10_000;

export function isNumber({ family }: Pick<Field, "family">): boolean {
  return NUMBERS.includes(family);
}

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
    select wanted.name, attname, ${withoutSchema("format_type(atttypid, atttypmod)")},
      ${withoutSchema("coalesce(nullif(typbasetype, 0), atttypid)::regtype::text")}
    from unnest(array[${[...new Set(names)].map(quoteText)}]::text[]) wanted (name)
    join pg_catalog.pg_attribute on attrelid = to_regclass(wanted.name) and attnum > 0 and not attisdropped
    join pg_catalog.pg_type on pg_type.oid = atttypid
    order by attnum`);
  const tables = new Map<string, { sql: string; columns: Column[] }>();
  for (const [sql = "", name = "", type = "", bareType = ""] of rows as string[][]) {
    const table = tables.get(sql) ?? { sql, columns: [] };
    table.columns.push({ name, type, bareType });
    tables.set(sql, table);
  }
  return tables;
}

export async function describeTable(connection: Connection, sql: string): Promise<Table> {
  return (await describeTables(connection, [sql])).get(sql) ?? { sql, columns: [] };
}

/** A timestamp from within this run was read off the clock, and all of those count as the same. */
function withoutClock({ name, bareType }: Column, startedAt: Date): string {
  if (!bareType.startsWith("timestamp") || bareType.endsWith("]")) return quoteName(name);
  const at = (milliseconds: number): string => quoteText(new Date(milliseconds).toISOString());
  const during = `${at(startedAt.getTime() - CLOCK_SLACK_MILLISECONDS)} and ${at(Date.now() + CLOCK_SLACK_MILLISECONDS)}`;
  return `case when ${quoteName(name)} between ${during} then ${at(startedAt.getTime())} else ${quoteName(name)} end`;
}

export interface Digest {
  readonly rows: number;
  /** The same for the same rows and column names, in whatever order. */
  readonly hash: string;
}

/** Reads every value of each table, in one query. */
export async function digest(connection: Connection, tables: readonly Table[], startedAt: Date): Promise<Digest[]> {
  const sorted = tables.map(({ columns }) => columns.toSorted((left, right) => (left.name < right.name ? -1 : 1)));
  const queries = tables.map(({ sql }, index) => {
    const values = sorted[index]?.map((column) => withoutClock(column, startedAt));
    return `(select count(*), sum(hashtextextended(row(${values})::text collate "C", 0)) from ${sql}) side_${index}`;
  });
  const row = await firstRow(connection, `select * from ${queries}`);
  return sorted.map((columns, index) => ({
    rows: Number(row[2 * index]),
    hash: JSON.stringify([row[2 * index], row[2 * index + 1], columns]),
  }));
}

function commonFamily(before: Column, after: Column): Family {
  const families = [before, after].map(({ bareType }) => FAMILIES[bareType] ?? "other");
  const [first = "other", second] = families;
  if (first === second) return first;
  return families.every((family) => isNumber({ family }))
    ? (NUMBERS.find((family) => families.includes(family)) ?? first)
    : "other";
}

/** The columns that two tables share, and how to copy any table that has them into that shape. */
export class Layout {
  readonly fields: readonly Field[];
  private readonly shared: readonly (readonly [before: Column, after: Column])[];

  constructor(
    before: Table,
    after: Table,
    private readonly startedAt: Date,
  ) {
    const earlier = new Map(before.columns.map((column) => [column.name, column]));
    this.shared = after.columns.flatMap((column) => {
      const was = earlier.get(column.name);
      return was ? [[was, column] as const] : [];
    });
    this.fields = this.shared.map(([was, now], index) => ({
      name: now.name,
      family: commonFamily(was, now),
      sql: `c${index}`,
    }));
  }

  /** A copy is read once, so a view is not worked out again for each question, and gives each the same answer. */
  copy(from: string, to: string, side: "before" | "after"): string {
    const values = this.shared.map(([was, now], index) => {
      const column = side === "before" ? was : now;
      return `${withoutClock(column, this.startedAt)}${castFor(was, now)} as c${index}`;
    });
    return `drop table if exists pg_temp.${to}; create temp table ${to} as select ${values} from ${from}`;
  }
}

function castFor(before: Column, after: Column): string {
  const family = commonFamily(before, after);
  if (isNumber({ family })) return "::numeric";
  if (family === "moment") return before.bareType === after.bareType ? "" : "::timestamptz";
  // Spacing and the order of keys are no part of a JSON value.
  const isJson = [before, after].every(({ bareType }) => bareType === "json" || bareType === "jsonb");
  return `${isJson ? "::jsonb" : ""}::text collate "C"`;
}
