import { SqlError } from "../database/errors.ts";
import { quoteName, quoteText } from "../database/quoting.ts";
import type { Connection } from "../database/types.ts";
import { UserError } from "../errors.ts";
import { configText } from "../project/config.ts";
import { displayName, type RelationNode, type Seed, type Source } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { CsvTable } from "../run/seeds/csv-table.ts";
import { quotesColumns, readSeedTable } from "../run/seeds/seed-table.ts";
import { sqlName } from "../run/warehouse.ts";
import { type DeclaredTypes, storedColumn } from "./declared-types.ts";
import { Table, WEIGHT } from "./table.ts";

const MOST_GIVEN_VALUES = 5000;

/** The names and types of a table's columns, in order. It has none if it does not exist. */
export const columnsSql = (table: string): string => `
  select attname, pg_catalog.format_type(atttypid, atttypmod) from pg_catalog.pg_attribute
  where attrelid = pg_catalog.to_regclass(${quoteText(table)}) and attnum > 0 and not attisdropped order by attnum`;

async function valuesIn(connection: Connection, table: string, column: string): Promise<(string | null)[]> {
  const { rows } = await connection.query(`select ${quoteName(column)}::text from ${table} limit ${MOST_GIVEN_VALUES}`);
  return rows.map(([value = null]) => value);
}

/** A table that is in the database already. */
export async function storedTable(connection: Connection, node: RelationNode): Promise<Table> {
  const name = sqlName(node.relation);
  const table = new Table(name, displayName(node), (column) => valuesIn(connection, name, column));
  for (const [column, type] of (await connection.query(columnsSql(name))).rows)
    table.field(column ?? "").declaredType = type ?? "text";
  return table;
}

/** The table that a seed or a CSV file will make. A file that does not load has no values, and fails when its turn comes. */
export async function csvTable(connection: Connection, project: Project, seed: Seed): Promise<Table> {
  const isFault = (error: unknown): boolean => error instanceof SqlError || error instanceof UserError;
  let csv: CsvTable | undefined;
  const table = new Table(sqlName(seed.relation), seed.name, async (column) => {
    const copy = "pg_temp.dbt_gate_seed";
    try {
      await connection.query(`begin; ${csv?.createSql(copy)}`);
      await csv?.copyInto(connection, copy);
      return await valuesIn(connection, copy, column);
    } catch (error) {
      if (isFault(error)) return [];
      throw error;
    } finally {
      await connection.query("rollback");
    }
  });
  try {
    csv = await readSeedTable(project, seed);
  } catch (error) {
    if (!isFault(error)) throw error;
  }
  for (const { name, sqlType } of csv?.columns ?? [])
    table.field(quotesColumns(seed) ? name : name.toLowerCase()).declaredType = sqlType;
  return table;
}

/** Adds what the YAML says of a source to the table that is generated for it. */
export async function declare(table: Table, source: Source, types: DeclaredTypes): Promise<void> {
  for (const column of source.columns) {
    const field = table.field(storedColumn(column));
    field.confirmed = true;
    field.declaredType ??= await types.of(column);
  }
  for (const setting of [source.loadedAtField, configText(source, "event_time")]) {
    const [, name, isCast] = /^(\w+|".*")(::.*)?$/.exec(setting ?? "") ?? [];
    if (name === undefined) continue;
    const field = table.field(storedColumn({ name, quote: false }));
    field.confirmed = true;
    field.hasTime ||= setting === source.loadedAtField;
    field.content = "timestamp";
    field.vote("timestamp", isCast ? WEIGHT.cast : WEIGHT.needed);
  }
}
