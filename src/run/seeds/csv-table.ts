import type { Connection } from "../../database/types.ts";
import { UserError } from "../../errors.ts";
import { quoteName } from "../../sql/quoting.ts";
import { type CellType, isNull } from "./cell-types.ts";
import type { Batches } from "./csv-records.ts";

export interface CsvColumn extends CellType {
  readonly name: string;
  /** In a warehouse project, the type that `sqlType` stores. */
  readonly warehouseType?: string;
}

/** A CSV file whose columns have their types. */
export interface CsvTable {
  readonly columns: readonly CsvColumn[];
  createSql(table: string): string;
  /** The statement `before` goes in the same message, so that both succeed or neither does. */
  copyInto(connection: Connection, table: string, before?: string): Promise<number>;
}

export const emptyFileError = (file: string): UserError =>
  new UserError("This file is empty. Add a header with the column names.", { file, line: 1 });

/** dbt names a blank header by its letter, and numbers the repeats of a name. */
export function columnNames(header: readonly string[]): string[] {
  const names: string[] = [];
  for (const [index, written] of header.entries()) {
    const name = written || String.fromCharCode(97 + (index % 26)).repeat(Math.floor(index / 26) + 1);
    let unique = name;
    for (let repeat = 2; names.includes(unique); repeat++) unique = `${name}_${repeat}`;
    names.push(unique);
  }
  return names;
}

function copyLine(record: readonly string[], types: readonly CellType[]): string {
  let line = "";
  for (let index = 0; index < types.length; index++) {
    const cell = record[index] ?? "";
    line += (index === 0 ? "" : "\t") + (isNull(cell) ? "\\N" : types[index]?.read(cell));
  }
  return `${line}\n`;
}

/** `records` gives the header first. */
export function csvTableOf(columns: readonly CsvColumn[], records: Batches, quotesNames: boolean): CsvTable {
  const names = columns.map(({ name }) => (quotesNames ? quoteName(name) : name));

  async function* lines(): AsyncGenerator<string> {
    let skip = 1;
    for await (const batch of records()) {
      yield batch
        .slice(skip)
        .map((record) => copyLine(record, columns))
        .join("");
      skip = 0;
    }
  }

  return {
    columns,
    createSql: (table) =>
      `create table ${table} (${columns.map(({ sqlType }, index) => `${names[index]} ${sqlType}`).join(", ")})`,
    copyInto: (connection, table, before) =>
      connection.copy(`${before ? `${before};\n` : ""}copy ${table} (${names.join(", ")}) from stdin`, lines()),
  };
}
