import { stringify } from "csv-stringify/sync";
import { quoteName } from "../database/quoting.ts";
import type { Source } from "../project/nodes.ts";
import { isNull } from "../run/seeds/cell-types.ts";
import { storedColumn } from "./declared-types.ts";
import { ColumnReadings } from "./fixture-columns.ts";
import { kindOfType } from "./kinds.ts";
import type { Cell } from "./rows/column.ts";
import { type Rows, tuplesOf } from "./rows/sql.ts";
import { type Schema, sqlTypeOf } from "./schema/schema.ts";
import { isInferred, type SourceColumn, type SourceTable } from "./schema/tables.ts";

export interface FixtureFile {
  readonly extension: "csv" | "sql";
  readonly text: string;
}

/** Whether the column would come back from a CSV file with the name and type that it has. */
function survivesCsv(source: Source, field: SourceColumn, type: string, cells: readonly Cell[]): boolean {
  if (!/^[a-z\d_]+$/.test(field.name)) return false;
  if (cells.some((cell) => cell !== null && isNull(cell))) return false;
  if (source.columns.some((column) => column.dataType && storedColumn(column) === field.name)) return true;
  const column = new ColumnReadings(field.name);
  for (const [row, cell] of cells.entries()) column.add(cell ?? "", row);
  if (column.doubt) return false;
  const { sqlType } = column.typeIn(column.notations[0]);
  // A CSV file's decimals are floats, which `round(x, 2)` does not take.
  if (type === "numeric") return false;
  return isInferred(field) ? kindOfType(sqlType) === kindOfType(type) : sqlType === type;
}

/** The rows as a fixture: CSV, which is easier to edit, unless that would lose a column's name or type, or a row. */
export function fixtureOf(source: Source, schema: Schema, table: SourceTable, rows: Rows): FixtureFile {
  const fields = table.columns;
  const cellsAt = (index: number): Cell[] => rows.map((row) => row[index] ?? null);
  const hasEmptyRow = rows.some((row) => row.every((cell) => cell === null));
  if (
    !hasEmptyRow &&
    fields.every((field, index) => survivesCsv(source, field, sqlTypeOf(schema, field), cellsAt(index)))
  )
    return { extension: "csv", text: stringify([fields.map(({ name }) => name), ...rows.map((row) => [...row])]) };
  const names = fields.map(({ name }) => quoteName(name));
  const columns = fields.map(
    (field, index) => `  cast(${names[index]} as ${sqlTypeOf(schema, field)}) as ${names[index]}`,
  );
  const text = `select\n${columns.join(",\n")}\nfrom (values\n${tuplesOf(rows)}\n) as fixture (${names.join(", ")})\n`;
  return { extension: "sql", text };
}
