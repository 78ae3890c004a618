import { quoteName } from "../../database/quoting.ts";
import type { Connection } from "../../database/types.ts";
import { UserError } from "../../errors.ts";
import { type CellType, INFERRED_TYPES, isNull, TEXT } from "./cell-types.ts";
import { type CsvFile, csvRecords } from "./csv-records.ts";
import { checkWidth, type Surprise, surprisesOf } from "./surprises.ts";

export interface CsvSource extends CsvFile {
  /** By header. Postgres reads these columns' cells itself. */
  readonly declaredTypes: ReadonlyMap<string, string>;
  readonly quotesNames: boolean;
}

/** A CSV file with the column types that dbt gives a seed. */
export interface CsvTable {
  readonly columns: readonly { readonly name: string; readonly sqlType: string }[];
  /** What dbt would do to this file without a word, although its author cannot have meant it. */
  readonly surprises: readonly Surprise[];
  createSql(table: string): string;
  copyInto(connection: Connection, table: string): Promise<number>;
}

/** A smaller file is read once and held; a larger one is read again as it is loaded. */
const BYTES_WORTH_HOLDING = 1 << 20;
const SAMPLED_ROWS = 500;

/** dbt names a blank header by its letter, and numbers the repeats of a name. */
function columnNames(header: readonly string[]): string[] {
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

export async function readCsvTable(source: CsvSource, records = csvRecords): Promise<CsvTable> {
  const held: string[][][] | undefined = source.files.size(source.path) <= BYTES_WORTH_HOLDING ? [] : undefined;
  let header: string[] | undefined;
  let candidates: (readonly CellType[])[] = [];
  let firstEmptyRow: number | undefined;
  let faultyQuoteRow: number | undefined;
  let sample: string[][] | undefined;
  let row = 0;
  const batches = records(source, (faulty) => {
    faultyQuoteRow = faulty;
  });
  for await (const batch of batches) {
    held?.push(batch);
    sample ??= batch.slice(1, SAMPLED_ROWS);
    for (const record of batch) {
      row++;
      if (!header) {
        header = record;
        candidates = header.map((name) => (source.declaredTypes.has(name) ? [] : INFERRED_TYPES));
        continue;
      }
      checkWidth(source, header, record, row);
      if (record.every((cell) => cell.trim() === "")) firstEmptyRow ??= row;
      for (let index = 0; index < record.length; index++) {
        const [cell = "", possible = []] = [record[index], candidates[index]];
        if (possible.length === 0 || isNull(cell)) continue;
        if (possible.some((type) => type.read(cell) === undefined))
          candidates[index] = possible.filter((type) => type.read(cell) !== undefined);
      }
    }
  }
  if (!header)
    throw new UserError("This file is empty. Add a header with the column names.", { file: source.shown, line: 1 });

  const types = candidates.map((possible) => possible[0] ?? TEXT);
  const columns = columnNames(header).map((name, index) => ({
    name,
    sqlType: source.declaredTypes.get(name) ?? types[index]?.sqlType ?? TEXT.sqlType,
  }));
  const written = (name: string): string => (source.quotesNames ? quoteName(name) : name);

  async function* lines(): AsyncGenerator<string> {
    let skip = 1;
    for await (const batch of held ?? records(source)) {
      yield batch
        .slice(skip)
        .map((record) => copyLine(record, types))
        .join("");
      skip = 0;
    }
  }

  return {
    columns,
    surprises: surprisesOf(source, {
      header,
      records: sample ?? [],
      types: header.map((name, index) => (source.declaredTypes.has(name) ? undefined : types[index])),
      firstEmptyRow,
      faultyQuoteRow,
    }),
    createSql: (table) =>
      `create table ${table} (${columns.map(({ name, sqlType }) => `${written(name)} ${sqlType}`).join(", ")})`,
    copyInto: (connection, table) =>
      connection.copy(`copy ${table} (${columns.map(({ name }) => written(name)).join(", ")}) from stdin`, lines()),
  };
}
