import { SqlError } from "../../database/errors.ts";
import { UserError } from "../../errors.ts";
import type { Files } from "../../files/types.ts";
import { str } from "../../jinja/index.ts";
import { configDict, configText } from "../../project/config.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { type Project, packageOf } from "../../project/project.ts";
import type { WarehouseName } from "../../sql/dialect.ts";
import { type CellType, INFERRED_TYPES, INTEGER, isNull, TEXT } from "./cell-types.ts";
import { type Batches, csvRecords, heldIfSmall } from "./csv-records.ts";
import { type CsvTable, columnNames, csvTableOf, emptyFileError } from "./csv-table.ts";
import { type CsvSample, checkWidth, type SeedFile, type Surprise, surprisesOf } from "./surprises.ts";

/** A CSV file with the column types that dbt gives a seed. */
export interface SeedTable extends CsvTable {
  /** What dbt would do to this file without a word, although its author cannot have meant it. */
  readonly surprises: readonly Surprise[];
  /** The columns for a `create table` in a warehouse's SQL. */
  readonly definitions?: string | undefined;
}

const SAMPLED_ROWS = 500;
const BIGINT_DIGITS = 18;
const OUT_OF_RANGE = "22003";

/** Whether the names of the table's `columns` are exactly the stored ones, as a warehouse's always are. */
export function quotesColumns(seed: RelationNode): boolean {
  return seed.relation.warehouse !== undefined || seed.config.get("quote_columns") !== false;
}

async function* utf8Text(files: Files, path: string, shown: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (error) {
      throw new UserError("This file is not UTF-8 text. Save it as CSV UTF-8.", { file: shown }, { cause: error });
    }
  };
  for await (const bytes of files.stream(path)) yield decode(bytes);
  yield decode();
}

async function inferTypes(
  file: SeedFile,
  batches: Batches,
  declaredTypes: ReadonlyMap<string, string>,
): Promise<Omit<CsvSample, "faultyQuoteRow"> & { readonly longColumns: ReadonlySet<number> }> {
  const longColumns = new Set<number>();
  let header: string[] | undefined;
  let candidates: (readonly CellType[])[] = [];
  let firstEmptyRow: number | undefined;
  let sample: string[][] | undefined;
  let row = 0;
  for await (const batch of batches()) {
    sample ??= batch.slice(1, SAMPLED_ROWS);
    for (const record of batch) {
      row++;
      if (!header) {
        header = record;
        candidates = header.map((name) => (declaredTypes.has(name) ? [] : INFERRED_TYPES));
        continue;
      }
      checkWidth(file, header, record, row);
      if (record.every((cell) => cell.trim() === "")) firstEmptyRow ??= row;
      for (let index = 0; index < record.length; index++) {
        const [cell = "", possible = []] = [record[index], candidates[index]];
        if (possible.length === 0 || isNull(cell)) continue;
        if (cell.length > BIGINT_DIGITS) longColumns.add(index);
        if (possible.some((type) => type.read(cell) === undefined))
          candidates[index] = possible.filter((type) => type.read(cell) !== undefined);
      }
    }
  }
  if (!header) throw emptyFileError(file.shown);
  const types = header.map((name, index) => (declaredTypes.has(name) ? undefined : (candidates[index]?.[0] ?? TEXT)));
  return { header, records: sample ?? [], types, firstEmptyRow, longColumns };
}

/** dbt makes whole numbers `integer` however large they are, so Postgres refuses a type that nobody wrote. */
function explainOverflow(
  error: unknown,
  file: string,
  { header, types }: Pick<CsvSample, "header" | "types">,
  warehouse?: WarehouseName,
): never {
  if (!(error instanceof SqlError) || error.fields.code !== OUT_OF_RANGE) throw error;
  const [, row, column = ""] = /, line (\d+), column (.*?): /.exec(error.fields.context ?? "") ?? [];
  const index = header.findIndex((name) => name.toLowerCase() === column.toLowerCase());
  if (types[index] !== INTEGER) throw error;
  const [type, wider] = warehouse ? ["a 64-bit integer", "a decimal or text"] : ["`integer`", "`bigint`"];
  throw new UserError(
    `A value of \`${header[index]}\` is too large for ${type}, which dbt gives whole numbers. Make it ${wider} in the seed's \`column_types\`.`,
    { file, line: Number(row) + 1 },
    { cause: error },
  );
}

const readAhead = new WeakMap<RelationNode, Promise<SeedTable>>();

/** A seed's file, read as its config says. */
export function readSeedTable(project: Project, seed: RelationNode): Promise<SeedTable> {
  return readAhead.get(seed) ?? readFile(project, seed);
}

/** The same, and kept for the seed's build. */
export function readSeedTableAhead(project: Project, seed: RelationNode): Promise<SeedTable> {
  const table = readSeedTable(project, seed);
  readAhead.set(seed, table);
  return table;
}

async function readFile(project: Project, seed: RelationNode): Promise<SeedTable> {
  const delimiter = configText(seed, "delimiter") ?? ",";
  if ([...delimiter].length !== 1)
    throw new UserError('A seed\'s `delimiter` must be one character. Write a tab as "\\t", in double quotes.');
  const { files } = packageOf(project, seed);
  const file = { shown: seed.location.file, delimiter };
  const declaredTypes = new Map(
    configDict(seed, "column_types")
      .entries()
      .map(([name, type]) => [str(name), str(type)]),
  );
  let faultyQuoteRow: number | undefined;
  const batches = heldIfSmall(files.size(seed.path), () =>
    csvRecords({ delimiter, open: () => utf8Text(files, seed.path, file.shown) }, (row) => {
      faultyQuoteRow = row;
    }),
  );
  const sample = await inferTypes(file, batches, declaredTypes);
  const found = columnNames(sample.header).map((name, index) => ({
    name,
    inferred: sample.types[index] ?? TEXT,
    declared: declaredTypes.get(name),
    isLong: sample.longColumns.has(index),
  }));
  const { warehouse } = seed.relation;
  const translated =
    warehouse && (await (await import("./warehouse-columns.ts")).warehouseColumns(warehouse, seed, found));
  const columns =
    translated ??
    found.map(({ name, inferred, declared }) => ({ name, sqlType: declared ?? inferred.sqlType, read: inferred.read }));
  const table = csvTableOf(columns, batches, quotesColumns(seed));
  return {
    ...table,
    definitions: translated?.map(({ definition }) => definition).join(", "),
    surprises: surprisesOf(file, { ...sample, faultyQuoteRow }),
    copyInto: (connection, name, before) =>
      table
        .copyInto(connection, name, before)
        .catch((error: unknown) => explainOverflow(error, file.shown, sample, warehouse)),
  };
}
